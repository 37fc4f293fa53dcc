"""Listed rules in the stored form that every result has: conditions become items."""

from typing import NamedTuple

from sqlmine.engines.base import Table
from sqlmine.mining.findings import Form, stride_above
from sqlmine.mining.gri.examples import UNBOUNDED, Condition, Examples
from sqlmine.mining.gri.search import Listed
from sqlmine.sources.binning import number_text
from sqlmine.sources.records import cell
from sqlmine.sql import Sql, fragment, query


class Item(NamedTuple):
    text: str
    column: str
    negated: bool
    operator: str
    value: str
    number: float | None = None

    @property
    def label(self) -> str:
        return f"not {self.text}" if self.negated else self.text


def stored_tables(
    examples: Examples,
    values: Table,
    inputs: list[str],
    records: Sql,
    listed: list[Listed],
    covering: bool,
) -> tuple[dict[str, Sql], Form, int]:
    """The tables, their form, and the number of itemsets. All counts are over all the rows."""
    conditions = {condition for rule in listed for condition in rule.antecedent}
    known = examples.coverage(
        {rule.antecedent for rule in listed} | {(each,) for each in conditions}
    )
    item_of = _condition_items(examples, values, inputs, conditions)
    counts = {frozenset([item_of[each]]): known[(each,), 1].covered for each in conditions}
    for target in dict.fromkeys(event.column for event in examples.events):
        classes = query("gri/target_values", records=records, target=cell(target), most=UNBOUNDED)
        for value, rows in examples.work.engine.rows(classes):
            counts[frozenset([_class(target, value)])] = rows
    sides = []
    for rule in listed:
        event, total = examples.events[rule.event - 1], examples.totals[rule.event - 1]
        coverage = known[rule.antecedent, rule.event]
        consequent, both = _class(event.column, event.value), coverage.hits
        if not rule.is_positive:
            negation = consequent._replace(negated=True, operator="<>")
            consequent = negation if event.other is None else _class(event.column, event.other)
            both, total = coverage.covered - both, examples.transactions - total
        given, then = frozenset(map(item_of.__getitem__, rule.antecedent)), frozenset([consequent])
        counts |= {given: coverage.covered, then: total, given | then: both}
        sides.append((given, then, both))

    itemsets = sorted(counts, key=lambda itemset: (len(itemset), sorted(itemset)))
    ids = {itemset: number for number, itemset in enumerate(itemsets, 1)}
    items = [(ids[each], *min(each), counts[each]) for each in itemsets if len(each) == 1]
    rows = [
        (
            ids[each],
            [ids[frozenset([item])] for item in sorted(each)],
            ", ".join(item.label for item in sorted(each)),
            counts[each],
        )
        for each in itemsets
    ]
    rules = [
        (ids[given], ids[then], both, place) for place, (given, then, both) in enumerate(sides, 1)
    ]
    tables = {
        "items": query("gri/items", items=items),
        "itemsets": query("gri/itemsets", itemsets=rows),
        "rules": query("gri/rules", rules=rules, covering=covering),
    }
    form = Form(stride_above(len(items)), rule_columns={"position": "INTEGER"} if covering else {})
    return tables, form, len(itemsets)


def _class(column: str, value: str) -> Item:
    return Item(f"{column}={value}", column, False, "=", value)


def _condition_items(
    examples: Examples, values: Table, inputs: list[str], conditions: set[Condition]
) -> dict[Condition, Item]:
    codes = {each: each.low - 1 if each.high == UNBOUNDED else each.high for each in conditions}
    select = fragment(
        "SELECT code, number, category FROM $values WHERE code IN ($codes)",
        values=values,
        codes=[0, *codes.values()],
    )
    by_code = {code: rest for code, *rest in examples.work.engine.rows(select)}
    items = {}
    for condition, code in codes.items():
        column, (number, category) = inputs[condition.input - 1], by_code[code]
        if number is None:
            items[condition] = _class(column, category)
        else:
            operator, value = ">" if condition.high == UNBOUNDED else "<=", number_text(number)
            items[condition] = Item(
                f"{column} {operator} {value}", column, False, operator, value, number
            )
    return items
