"""Itemsets to act on: the best ones, with no item used twice."""

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.item_columns import StoredSets
from sqlmine.analysis.selection import shown_columns, ties
from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.answers import Bundling
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record
from sqlmine.views.chance import expected_counts, promising_sets, with_short_sets
from sqlmine.views.schema import labelled_itemsets


def choose_bundles(engine: Engine, record: Record, request: Bundling) -> Answer:
    record.require_applicable("bundles")
    if request.rank_by not in ("excess", *record.schema.itemset_columns):
        raise SqlmineError(f"To rank by {request.rank_by}, mine with {spell('value')}.")
    order = [Sql(f"{request.rank_by} DESC"), *ties("itemset_id")]
    result = with_short_sets(record.stored(engine))
    candidates = bind(
        "analysis/bundle_candidates",
        expected=expected_counts(result, promising_sets(result), are_promising=True),
        itemsets=result.tables["itemsets"],
        order=order,
    )
    chosen: list[tuple[int, float]] = []
    used: set[int] = set()
    for itemset_id, items, expected in engine.stream(candidates):
        if len(chosen) < request.top and used.isdisjoint(items):
            chosen.append((itemset_id, expected))
            used.update(items)
    select = bind(
        "analysis/bundles",
        chosen=chosen,
        itemsets=labelled_itemsets(record.schema, result.tables),
        groups=result.tables["groups"],
        extras=record.schema.itemset_columns | record.schema.group_columns,
    )
    columns = ["items", "support_count", "expected_count", "excess", *record.schema.itemset_columns]
    sets = StoredSets(record.tables(), {"items": "itemset_id"})
    return Answer(
        engine,
        select,
        order,
        "bundle",
        shown_columns=shown_columns(record, columns),
        notes=record.outdated,
        item_columns=sets,
    )
