"""What editors, type checkers and the help show of the API."""

import ast
import inspect
import re
from typing import get_args, get_origin, get_type_hints

import jedi
import pytest
from helpers import FIXTURES, ROOT
from make_stub import STUB, stub

import sqlmine
from sqlmine import rows
from sqlmine.cli.commands import main
from sqlmine.miners import MINERS


def definitions(source):
    statements = ast.parse(source).body
    return [
        ast.dump(each) for each in statements if not isinstance(each, ast.Import | ast.ImportFrom)
    ]


def test_the_stub_is_current():
    assert definitions(STUB.read_text()) == definitions(stub()), "run python tests/make_stub.py"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("db.mine('sales', min_s", "min_support="),
        ("db.lags('sales', max_l", "max_lag="),
        ("db.mine('sales').rules(antec", "antecedent_has="),
        ("for rule in db.mine('sales').rules():\n    rule.conf", "confidence"),
    ],
)
def test_an_editor_completes(typed, offered):
    code = f"import sqlmine\ndb = sqlmine.connect()\n{typed}"
    script = jedi.Script(
        code, project=jedi.Project(ROOT), environment=jedi.InterpreterEnvironment()
    )
    assert offered in [each.name for each in script.complete()]


def test_help_shows_keywords_and_choices(db):
    layout = inspect.signature(db.mine).parameters["layout"]
    assert "flags" in get_args(get_args(layout.annotation)[0])
    assert "Start with:\n    transaction: " in db.mine.__doc__


@pytest.mark.parametrize("miner", MINERS, ids=lambda miner: miner.verb)
def test_a_commands_help_starts_with_five_options_and_lists_each_once(cli, miner):
    page = cli(miner.verb, "--help").stdout
    start = page.partition("Start with:")[2].partition("\n\n")[0]
    assert len(re.findall("^  --", start, re.MULTILINE)) == 5
    flags = [
        each.opts[0]
        for each in main.commands[miner.verb].params
        if each.name != "source" and not each.hidden
    ]
    assert sorted(re.findall(r"^  (--[\w-]+)", page, re.MULTILINE)) == sorted(flags)


def test_rows_have_the_declared_columns(db):
    orders = f"SELECT store, sku, amount > 3 AS dear FROM '{FIXTURES / 'order_lines.csv'}'"
    shop = db.mine(FIXTURES / "order_lines.csv", by="store", min_support=0.03)
    records = db.mine(query=orders, layout="attributes", consequent="dear", min_support=0.01)
    rule = next(iter(shop.rules()))
    tables = {
        rows.Rule: shop.rules(),
        rows.Evaluation: shop.evaluate(),
        rows.Itemset: shop.itemsets(),
        rows.Bundle: shop.bundles(),
        rows.Recommendation: shop.recommend(rule.antecedent),
        rows.Prediction: records.predict(),
        rows.Comparison: shop.compare(),
        rows.Transaction: shop.transactions(rule.rule_id),
        rows.SearchLevel: shop.explain(),
        rows.ResultEntry: db.results(),
    }
    for row_type, table in tables.items():
        declared = get_type_hints(row_type)
        assert set(table.columns) - {"group_store", "order_id", "row_number"} == declared.keys()
        for row in table.head(50):
            for column, annotation in declared.items():
                expected = tuple if get_origin(annotation) is tuple else annotation
                assert column == "item" or isinstance(getattr(row, column), expected), column


def test_the_public_names_load():
    assert [getattr(sqlmine, name).__name__ for name in sqlmine.__all__] == sqlmine.__all__


def test_a_wrong_call_names_the_verb(db):
    with pytest.raises(TypeError, match=r"mine\(\): too many positional"):
        db.mine("sales", "basket")
    with pytest.raises(
        sqlmine.SqlmineError, match=r"of mine\(\). Choose from: source, transaction"
    ):
        db.mine("sales", zzz=1)
