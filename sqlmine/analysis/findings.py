"""The first screen: distinct findings, where a plain ranking would repeat one twenty times."""

from dataclasses import replace
from itertools import chain, count
from math import sqrt
from typing import Any

from sqlmine.analysis.answer import SHOWN_ROWS, Answer
from sqlmine.analysis.selection import select_rules
from sqlmine.engines.base import Engine
from sqlmine.messages.wording import counted
from sqlmine.options.answers import RuleSelection
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record

FIRST_BATCH = 2000
CLEAR_GAIN = 3  # standard errors
EVIDENCE = ["support_count", "antecedent_count", "general_confidence"]

Sides = tuple[set[int], set[int]]


def distinct_findings(engine: Engine, record: Record, request: RuleSelection) -> Answer:
    limit = request.rows.limit
    wanted = SHOWN_ROWS if limit is None else limit
    if record.kind.is_mostly_noise and request.significant is None:
        request = replace(request, significant=True)
    rules = replace(select_rules(engine, record, request), limit=None)
    if not record.kind.repeats_itself:
        return replace(
            rules, limit=limit, noun="significant rule" if request.significant else "rule"
        )
    attributes = bind_text(
        "SELECT item_id, attribute FROM items WHERE attribute IS NOT NULL",
        items=record.table("items"),
    )
    attribute_of = dict(engine.rows(attributes))
    for batch in chain([FIRST_BATCH], (30 * FIRST_BATCH * 5**step for step in count())):
        rows = engine.rows(with_redundancy(record, rules.head(batch), EVIDENCE))
        shown, redundant, alike = _fold(
            rows, attribute_of, wanted, needs_clear_gain=batch == FIRST_BATCH
        )
        if len(shown) < wanted and len(rows) == FIRST_BATCH:  # looking further takes long
            shown, redundant, alike = _fold(rows, attribute_of, wanted, needs_clear_gain=False)
        if len(shown) == wanted or len(rows) < batch:
            break
    if not shown:
        return replace(rules, limit=limit)
    select = bind_text(
        "SELECT * FROM rules WHERE rule_id IN ($ids)", rules=rules.select, ids=list(shown)
    )
    total = len(rows) if len(rows) < batch else rules.count()
    note = (
        f"Folded {redundant + alike:,} of {counted(total, 'rule')} on the way: "
        f"{redundant:,} redundant or nearly so, and {alike:,} much like a better one."
    )
    return replace(
        rules, select=select, noun="finding", notes=rules.notes + [note] * bool(redundant + alike)
    )


def with_redundancy(record: Record, rules: Answer, columns: list[str]) -> Sql:
    """The rules in order, each with its sides' items, whether it is redundant, and some columns."""
    tables = record.tables()
    batch = Sql("batch")
    stride = record.schema.stride
    more_general = record.kind.more_general(record.stored(rules.engine), among=batch)
    return bind(
        "analysis/ranked_for_folding",
        rules=rules.ordered(),
        order=rules.order,
        more_general=more_general,
        itemsets=tables["itemsets"],
        stride=stride,
        columns=columns,
    )


def _fold(
    rows: list[tuple[Any, ...]],
    attribute_of: dict[int, str],
    wanted: int,
    *,
    needs_clear_gain: bool,
) -> tuple[dict[int, Sides], int, int]:
    """The rules to show; and how many others were redundant, and how many alike."""
    shown: dict[int, Sides] = {}
    redundant = alike = 0
    for rule_id, antecedent, consequent, is_redundant, *evidence in rows:
        if len(shown) == wanted:
            break
        rule = set(antecedent), set(consequent)
        is_in_doubt = needs_clear_gain and len(antecedent) > 1 and not is_redundant
        if is_redundant or (is_in_doubt and not _gains_clearly(*evidence)):
            redundant += 1
        elif any(_rearranges(rule, better, attribute_of) for better in shown.values()):
            alike += 1
        else:
            shown[rule_id] = rule
    return shown, redundant, alike


def _gains_clearly(hits: int, trials: int, simpler: float) -> bool:
    """Among many longer rules, some beat a simpler one's confidence by luck."""
    return hits - trials * simpler > CLEAR_GAIN * sqrt(trials * simpler * (1 - simpler))


def _rearranges(rule: Sides, other: Sides, attribute_of: dict[int, str]) -> bool:
    """They share two or more items, and most of the smaller one's.

    Predicting the same class is no likeness, and another value of an attribute is news.
    """
    these, those = rule[0] | rule[1], other[0] | other[1]
    if rule[1] == other[1] and rule[1] <= attribute_of.keys():
        these, those = rule[0], other[0]
    shared = len(these & those)
    if shared < 2 or 2 * shared <= min(len(these), len(those)):
        return False
    attributes = {attribute_of[item] for item in these - those if item in attribute_of}
    return attributes.isdisjoint(attribute_of.get(item) for item in those - these)
