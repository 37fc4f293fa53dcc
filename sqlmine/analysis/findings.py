"""The first screen: what beats chance, with each theme once."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.item_columns import StoredSets, rule_sides
from sqlmine.analysis.selection import (
    ordering,
    select_rules,
    shown_columns,
    ties,
    with_filter,
)
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import open_workspace
from sqlmine.messages.wording import spell
from sqlmine.options.answers import RowSelection, RuleSelection
from sqlmine.options.mining import DEFAULT_CONFIDENCE
from sqlmine.options.shares import exact
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record
from sqlmine.views.chance import Judge, unstaged
from sqlmine.views.findings import findings_of
from sqlmine.views.view import StoredResult

MOST_FIGURES = 4


def select_findings(engine: Engine, record: Record, request: RuleSelection) -> Answer:
    judge, rows = record.kind.judge, request.rows
    if judge is None:
        if record.kind.p_value and request.significant is None:
            request = replace(request, significant=True)
        noun = "significant rule" if request.significant else "rule"
        return replace(select_rules(engine, record, request), noun=noun)
    narrowing = RowSelection(rows.min_support, rows.min_count)
    rules, notes = _chosen_rules(engine, record, replace(request, rows=narrowing))
    result = record.stored(engine)
    themes = sorted(_themes(result, judge, rules))
    given = bind("analysis/given_themes", themes=[theme[:-1] for theme in themes])
    select = with_filter(engine, findings_of(result, given), [], rows.filter)
    order, sorted_by = ordering(engine, select, rows.sort or "excess")
    figures = _shown(record, judge, engine.columns(select)) + (sorted_by if rows.sort else [])
    shown = ["antecedent", "consequent", *figures, "rule_id"]
    return Answer(
        engine,
        select,
        [*order, *ties("rule_id")],
        "finding",
        rows.limit,
        shown_columns(record, shown),
        [*notes, *_gaps(record, request, themes), *record.outdated],
        _item_columns(result, given),
        rules_of=record,
        legend=judge.legend,
        theme_items=_other_items(result, themes),
    )


def _gaps(record: Record, request: RuleSelection, themes: list[tuple[Any, ...]]) -> list[str]:
    """Why findings are missing."""
    if top := record.settings.get("top"):
        return [f"Only the rules that {spell('top', top)} kept can be findings."]
    if themes or request.given().keys() - {"sort", "limit"}:
        return []
    is_strict = exact(record.settings["min_confidence"]) > exact(DEFAULT_CONFIDENCE)
    return [
        "No rule beats chance.",
        *[f"A lower {spell('min_confidence')} may find some."] * is_strict,
    ]


def _shown(record: Record, judge: Judge, columns: Collection[str]) -> list[str]:
    """The figures that leave room for the rule."""
    extras = [each for each in ("excess_value", "customers") if each in columns]
    usual = [each for each in judge.shown if each in columns] or ["support_count"]
    room = MOST_FIGURES - bool(record.schema.group_columns)
    return [*usual[:2], *extras, *usual[2:]][:room]


def _themes(result: StoredResult, judge: Judge, rules: Sql) -> list[tuple[Any, ...]]:
    engine = result.engine
    if engine.can.shared_queries:
        return engine.rows(judge.themes(result, rules, unstaged))
    with open_workspace(engine) as work:
        return engine.rows(judge.themes(result, rules, partial(work.table, "step")))


def _chosen_rules(engine: Engine, record: Record, request: RuleSelection) -> tuple[Sql, list[str]]:
    """Stored rules, and notes on the choice."""
    if request == RuleSelection():
        return record.table("rules"), []
    chosen = select_rules(engine, record, request)
    select = bind_text(
        "SELECT * FROM rules WHERE CAST(antecedent_id AS BIGINT) * $stride + consequent_id "
        "IN (SELECT rule_id FROM chosen)",
        rules=record.table("rules"),
        stride=record.schema.stride,
        chosen=chosen.select,
    )
    return select, chosen.notes


def _item_columns(result: StoredResult, themes: Sql) -> StoredSets:
    """A theme stands among the itemsets, under the negative of its rule's id."""
    stride = result.schema.stride
    sets = bind("analysis/with_themes", themes=themes, stride=stride, **result.only("itemsets"))
    sides = rule_sides(stride, {**result.tables, "itemsets": sets})
    return replace(sides, ids=sides.ids | {"items": "-rule_id"})


def _other_items(result: StoredResult, themes: list[tuple[Any, ...]]) -> dict[int, list[str]]:
    """By rule: the labels of its theme's items that it does not hold itself, commonest first."""
    select = (
        "SELECT item_id, -support_count, items.label FROM items JOIN sets ON itemset_id = item_id"
    )
    tables = {"items": result.tables["items"], "sets": result.tables["itemsets"]}
    ranked = {key: rank for key, *rank in result.engine.rows(bind_text(select, **tables))}
    return {
        antecedent * result.schema.stride + consequent: [
            label for _, label in sorted(ranked[item] for item in items if item not in own)
        ]
        for antecedent, consequent, *_, items, own in themes
    }
