"""Choosing and ordering the rows of a result's views."""

from collections.abc import Callable
from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.errors import unknown
from sqlmine.requests import ItemsetSelection, RuleSelection, Selecting
from sqlmine.results.lazy import LazyTable
from sqlmine.results.record import Record
from sqlmine.sql import Sql, fragment, identifier, nested, query, users_sql
from sqlmine.thresholds import exact
from sqlmine.wording import spell

RULE_COLUMNS = [
    "antecedent",
    "consequent",
    "support_count",
    "support",
    "confidence",
    "consequent_support",
    "lift",
]
ITEMSET_COLUMNS = ["items", "size", "support_count", "support"]


def select_rules(engine: Engine, record: Record, request: RuleSelection) -> LazyTable:
    conditions = [
        _holds(record, "rule", item, [side])
        for side in ("antecedent", "consequent")
        for item in known_items(engine, record, getattr(request, f"{side}_has") or [])
    ]
    select = _filtered(engine, record.view("rules"), request, conditions)
    order, sorted_by = _order(engine, select, request.sort or "lift", "rule_id")
    stride = record.details.stride
    sets = {"antecedent": Sql(f"rule_id // {stride}"), "consequent": Sql(f"rule_id % {stride}")}
    shown = _shown(RULE_COLUMNS, sorted_by)
    return LazyTable(engine, select, order, "rule", request.limit, shown, _as_items(record, sets))


def select_itemsets(engine: Engine, record: Record, request: ItemsetSelection) -> LazyTable:
    wanted = known_items(engine, record, request.has or [])
    conditions = [_holds(record, "itemset", item, []) for item in wanted]
    select = _filtered(engine, record.view("itemsets"), request, conditions)
    order, sorted_by = _order(engine, select, request.sort or "support", "itemset_id")
    fetch = _as_items(record, {"items": Sql("itemset_id")})
    shown = _shown(ITEMSET_COLUMNS, sorted_by)
    return LazyTable(engine, select, order, "itemset", request.limit, shown, fetch)


def known_items(engine: Engine, record: Record, wanted: list[str]) -> list[str]:
    if wanted:
        names = query("results/item_names", items=record.table("items"))
        known = {name for (name,) in engine.rows(names)}
        for item in wanted:
            if item not in known:
                raise unknown("frequent item", item, sorted(known), f" in {record.name}")
    return wanted


def _holds(record: Record, owner: str, item: str, sides: list[str]) -> Sql:
    members = record.view(f"{owner}_items")
    return query(
        "results/has_item", id=Sql(f"{owner}_id"), members=members, wanted=item, sides=sides
    )


def _filtered(engine: Engine, view: Sql, request: Selecting, conditions: list[Sql]) -> Sql:
    for option, least in request.given().items():
        if option.startswith("min_"):
            column = "support_count" if option == "min_count" else option.removeprefix("min_")
            # Both sides are correctly rounded quotients, so equal fractions compare equal.
            least = least if isinstance(least, int) else float(exact(least))
            conditions.append(fragment("$column >= $least", column=Sql(column), least=least))
    if request.filter:
        conditions.append(users_sql(request.filter, spell("filter")))
    return query("results/selection", view=view, filtered=bool(conditions), conditions=conditions)


def _order(engine: Engine, select: Sql, sort: str, id_column: str) -> tuple[list[Sql], list[str]]:
    """The ORDER BY terms, which leave no ties, and the columns that the user named."""
    types = engine.columns(nested(select))
    by_folded = {name.lower(): name for name in types}
    terms, named = [], []
    for term in sort.split(","):
        name, _, direction = term.strip().rpartition(" ")
        if direction.lower() not in ("asc", "desc"):
            name, direction = term, ""
        column = by_folded.get(name.strip().lower())
        if column is None:
            raise unknown("column", name.strip(), types, " to sort by")
        rising = types[column] == "VARCHAR" or column.endswith(("_id", "_p"))
        direction = direction.upper() or ("ASC" if rising else "DESC")
        terms.append(fragment(f"$column {direction} NULLS LAST", column=identifier(column)))
        named.append(column)
    return [*terms, Sql("support_count DESC"), Sql(id_column)], named


def _shown(usual: list[str], sorted_by: list[str]) -> list[str]:
    return list(dict.fromkeys([*usual, *sorted_by]))


def _as_items(record: Record, sets: dict[str, Sql]) -> Callable[[LazyTable], list[tuple[Any, ...]]]:
    """Fetches rows with a tuple of items in place of each text. `sets` gives their itemset ids."""

    def fetch(table: LazyTable) -> list[tuple[Any, ...]]:
        engine = table.engine
        all_items = fragment("SELECT item_id, item FROM $items", items=record.table("items"))
        item_of = dict(engine.rows(all_items)).__getitem__
        select = query(
            "results/with_items",
            chosen=table.select if table.limit is None else table.ordered(),
            sets=list(enumerate(sets.values())),
            itemsets=record.table("itemsets"),
            order=table.order,
        )
        width, start = len(table.columns), table.columns.index(next(iter(sets)))
        return [
            (
                *row[:start],
                *(tuple(map(item_of, ids)) for ids in row[width:]),
                *row[start + len(sets) : width],
            )
            for row in engine.rows(select)
        ]

    return fetch
