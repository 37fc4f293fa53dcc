"""Rules in the forms that other tools read."""

import math
import re
from io import BytesIO
from pathlib import Path
from typing import Any
lazy from xml.sax.saxutils import quoteattr

from sqlmine.analysis.answer import Answer
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import optional
from sqlmine.messages.wording import printable, spell
from sqlmine.sql.binder import bind, bind_text
from sqlmine.store.record import Record

SHEET_ROWS = 1_048_575  # below the header
CELL_CHARACTERS = 32_767
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
MLXTEND_NAMES = {
    "antecedent_support": "antecedent support",
    "consequent_support": "consequent support",
    **{name: name for name in ("support", "confidence", "lift", "leverage", "conviction")},
    "zhang": "zhangs_metric",
    **{name: name for name in ("jaccard", "certainty", "kulczynski")},
}


def write_workbook(table: Answer, path: Path) -> None:
    if (rows := table.count()) > SHEET_ROWS:
        raise SqlmineError(
            f"A sheet holds {SHEET_ROWS:,} rows, and there are {rows:,}. Set {spell('limit')}, or use Parquet."
        )
    xlsxwriter = optional("xlsxwriter", "report")
    # A failed write leaves the library's zip file open, to fail again when it is collected.
    packed = BytesIO()
    workbook = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": str(path.parent)})
    sheet = workbook.add_worksheet(f"{table.noun}s")
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, rows, len(table.columns) - 1)
    bold = workbook.add_format({"bold": True})
    for column, (name, type_name) in enumerate(table.types.items()):
        sheet.set_column(column, column, 36 if type_name == "VARCHAR" else len(name) + 5)
        sheet.write_string(0, column, name, bold)
    for row, values in enumerate(table.engine.stream(table.ordered()), 1):
        for column, value in enumerate(values):
            _write_cell(sheet, row, column, value)
    try:
        workbook.close()
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from None  # the system's own error
    path.write_bytes(packed.getbuffer())


def _write_cell(sheet: Any, row: int, column: int, value: object) -> None:
    """Text is always written as text, so that it cannot be a formula."""
    if isinstance(value, bool):
        sheet.write_boolean(row, column, value)
    elif (isinstance(value, float) and math.isfinite(value)) or (
        isinstance(value, int) and abs(value) < 10**15
    ):
        sheet.write_number(row, column, value)
    elif value is not None:
        text = "Infinity" if value == math.inf else str(value)
        if len(text) > CELL_CHARACTERS:
            raise SqlmineError(f"Row {row} has more text than a cell can hold. Use CSV or Parquet.")
        sheet.write_string(row, column, text)


def write_borgelt(table: Answer, path: Path) -> None:
    """Rule support, antecedent support, confidence and lift."""
    _single_result(table, "borgelt")
    columns = "consequent antecedent support support_count antecedent_support antecedent_count confidence lift"
    line = "{} <- {} ({:.1%}/{}, {:.1%}/{}, {:.1%}, {:.1%})"
    with path.open("w", encoding="utf-8") as file:
        for row in table.engine.stream(table.only(columns.split())):
            print(printable(line.format(*row)), file=file)


def write_pmml(table: Answer, path: Path) -> None:

    record, stream = _single_result(table, "pmml"), table.engine.stream
    stride, rules = (
        record.schema.stride,
        table.only(["rule_id", "support", "confidence", "lift", "leverage", "transactions"]),
    )
    sets = bind(
        "presentation/rule_itemsets", rules=rules, itemsets=record.table("itemsets"), stride=stride
    )
    items = bind("presentation/itemset_labels", sets=sets, items=record.table("items"))
    totals = bind("presentation/pmml_totals", rules=rules, sets=sets, items=items)
    transactions, support, confidence, *numbers = table.engine.row(totals)
    with path.open("w", encoding="utf-8") as file:
        file.write(
            _PMML_HEAD.format(
                transactions or record.transactions, support or 0, confidence or 0, *numbers
            )
        )
        for item_id, label in stream(items):
            value = quoteattr(_NOT_XML.sub(lambda control: printable(control[0]), label))
            file.write(f'<Item id="{item_id}" value={value}/>\n')
        for itemset_id, item_ids in stream(bind_text("$sets ORDER BY itemset_id", sets=sets)):
            members = "".join(f'<ItemRef itemRef="{item_id}"/>' for item_id in item_ids)
            file.write(
                f'<Itemset id="{itemset_id}" numberOfItems="{len(item_ids)}">{members}</Itemset>\n'
            )
        for rule_id, *measures, _ in stream(rules):
            file.write(_PMML_RULE.format(rule_id, *divmod(rule_id, stride), *measures))
        file.write("</AssociationModel>\n</PMML>\n")


_PMML_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<PMML version="4.4" xmlns="http://www.dmg.org/PMML-4_4">
<Header><Application name="sqlmine"/></Header>
<DataDictionary numberOfFields="2">
<DataField name="transaction" optype="categorical" dataType="string"/>
<DataField name="item" optype="categorical" dataType="string"/>
</DataDictionary>
<AssociationModel functionName="associationRules" numberOfTransactions="{}" minimumSupport="{}" \
minimumConfidence="{}" numberOfItems="{}" numberOfItemsets="{}" numberOfRules="{}">
<MiningSchema>
<MiningField name="transaction" usageType="group"/>
<MiningField name="item" usageType="active"/>
</MiningSchema>
"""
_PMML_RULE = (
    '<AssociationRule id="{}" antecedent="{}" consequent="{}" support="{}" confidence="{}" '
    'lift="{}" leverage="{}"/>\n'
)


def _single_result(table: Answer, format: str) -> Record:
    """The result behind a table of rules. These formats have no place for a group or a lag."""
    record = table.rules_of
    if record is None or not record.kind.has_plain_rules:
        raise SqlmineError(f"The {format} format holds only plain rules. Use CSV, JSON or Parquet.")
    if groups := list(record.schema.group_columns):
        distinct = bind_text("SELECT DISTINCT * FROM rules LIMIT 2", rules=table.only(groups))
        if len(table.engine.rows(distinct)) > 1:
            raise SqlmineError(
                f"The {format} format has no groups. Choose one with {spell('filter')}."
            )
    return record


def mlxtend_frames(groups: list[str], itemsets: Answer, rules: Answer) -> tuple[Any, Any]:
    """Those of `apriori(use_colnames=True)` and of `association_rules`."""
    sets, measures = itemsets.frame("pandas"), rules.frame("pandas")
    frequent = sets[[*groups, "support"]].assign(
        itemsets=[frozenset(row.items) for row in itemsets.named_tuples()]
    )
    found = measures[[*groups, *MLXTEND_NAMES]].rename(columns=MLXTEND_NAMES)
    sides = [
        (frozenset(rule.antecedent), frozenset(rule.consequent)) for rule in rules.named_tuples()
    ]
    for place, name in enumerate(("antecedents", "consequents")):
        found.insert(place, name, [rule[place] for rule in sides])
    found.insert(found.columns.get_loc("leverage"), "representativity", 1.0)
    return frequent, found
