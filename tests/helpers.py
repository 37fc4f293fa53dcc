"""Making data, and reading results back in the oracle's form."""

import zipfile
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
VEGETABLES = FIXTURES / "vegetables.csv"
METHODS = ["masks", "bitmaps", "plain"]


def shared(name):
    """A public data set or reference file, which is not part of the repository."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs the public file {name}")
    return path


def lines_of(baskets):
    return [(number, item) for number, basket in enumerate(baskets) for item in basket or [None]]


def load_rows(connection, rows, columns=("basket", "item"), name="sales"):
    frame = pd.DataFrame(rows, columns=list(columns)).convert_dtypes()
    connection.register("loading", frame)
    connection.execute(f"CREATE OR REPLACE TABLE {name} AS FROM loading")
    connection.unregister("loading")
    return name


def load(connection, baskets, name="sales"):
    return load_rows(connection, lines_of(baskets), name=name)


def random_baskets(rng, baskets, items, longest=7):
    """Skewed items, planted patterns, repeats and empty baskets."""
    weights = [1 / (rank + 2) ** rng.choice([0.3, 1]) for rank in range(items)]
    patterns = [rng.sample(range(items), min(items, rng.randint(2, 5))) for _ in range(4)]
    made = []
    for _ in range(baskets):
        basket = rng.choices(range(items), weights, k=rng.randint(0, longest - 2))
        if rng.random() < 0.5:
            basket += [item for item in rng.choice(patterns) if rng.random() < 0.85]
        made.append(basket[-longest:])
    return made


def rules_of(table):
    """The rules of a result or a table of rules, in the oracle's form."""
    rows = list(table.rules() if hasattr(table, "rules") else table)
    found = {
        (frozenset(rule.antecedent), frozenset(rule.consequent)): (
            rule.support_count,
            rule.antecedent_count,
            rule.consequent_count,
            rule.transactions,
        )
        for rule in rows
    }
    assert len(found) == len(rows) == len({rule.rule_id for rule in rows})
    return found


def itemsets_of(result, **selection):
    rows = list(result.itemsets(**selection))
    found = {frozenset(row.items): row.support_count for row in rows}
    assert len(found) == len(rows)
    return found


def rule(result, antecedent, consequent):
    sides = (set(antecedent), set(consequent))
    return next(r for r in result.rules() if (set(r.antecedent), set(r.consequent)) == sides)


def objects(connection):
    """Every table and view, temporary ones included."""
    return sorted(
        connection.execute(
            "SELECT table_catalog, table_schema, table_name, table_type FROM information_schema.tables"
        ).fetchall()
    )


def view(connection, name):
    """A view's rows as named tuples, by its first column."""
    frame = connection.sql(f"FROM {name}").df().astype(object)
    rows = frame.where(frame.notna(), None).itertuples(index=False)
    return {row[0]: row for row in rows}


def write_ods(path, rows):
    """Each row is the XML of its cells."""
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        package.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="s">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
