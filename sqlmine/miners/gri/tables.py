"""Listed rules in the stored form that every result has: conditions become items."""

from typing import NamedTuple

from sqlmine.engines.base import Table
from sqlmine.miners.gri.examples import UNBOUNDED, Condition, Examples
from sqlmine.miners.gri.records import cell
from sqlmine.miners.gri.search import ListedRule
from sqlmine.sources.binning import number_text
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.views.schema import ResultSchema, stride_above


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
    listed: list[ListedRule],
    covering: bool,
) -> tuple[dict[str, Sql], ResultSchema, int]:
    """The tables, their schema, and the number of itemsets. All counts are over all the rows."""
    conditions = {condition for rule in listed for condition in rule.antecedent}
    known = examples.coverage(
        {rule.antecedent for rule in listed} | {(each,) for each in conditions}
    )
    item_of = _condition_items(examples, values, inputs, conditions)
    counts = {frozenset([item_of[each]]): known[(each,), 1].covered for each in conditions}
    for target in dict.fromkeys(event.column for event in examples.events):
        classes = bind(
            "miners/gri/target_values", records=records, target=cell(target), most=UNBOUNDED
        )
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
        "items": bind("miners/gri/items", items=items),
        "itemsets": bind("miners/gri/itemsets", itemsets=rows),
        "rules": bind("miners/gri/rules", rules=rules, is_covering=covering),
    }
    schema = ResultSchema(
        stride_above(len(items)), rule_columns={"position": "INTEGER"} if covering else {}
    )
    return tables, schema, len(itemsets)


def _class(column: str, value: str) -> Item:
    return Item(f"{column}={value}", column, False, "=", value)


def _condition_items(
    examples: Examples, values: Table, inputs: list[str], conditions: set[Condition]
) -> dict[Condition, Item]:
    codes = {each: each.low - 1 if each.high == UNBOUNDED else each.high for each in conditions}
    select = bind_text(
        "SELECT code, number, category FROM input_values WHERE code IN ($codes)",
        input_values=values,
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
