"""Itemsets to act on: the best ones, with no item used twice."""

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.item_columns import StoredSets
from sqlmine.analysis.selection import shown_columns, ties
from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.answers import Bundling
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record
from sqlmine.views.schema import labelled_itemsets

BATCH = 5000


def choose_bundles(engine: Engine, record: Record, request: Bundling) -> Answer:
    record.require_applicable("bundles")
    if request.rank_by not in ("excess", *record.schema.itemset_columns):
        raise SqlmineError(f"To rank by {request.rank_by}, mine with {spell('value')}.")
    order = [Sql(f"{request.rank_by} DESC"), *ties("itemset_id")]
    chosen: list[int] = []
    used: set[int] = set()
    while len(chosen) < request.top:
        best = "SELECT itemset_id, item_ids FROM scored ORDER BY $order LIMIT $rows"
        rows = engine.rows(
            bind_text(best, scored=_scored(record, used, []), order=order, rows=BATCH)
        )
        for itemset_id, items in rows:
            if used.isdisjoint(items) and len(chosen) < request.top:
                chosen.append(itemset_id)
                used.update(items)
        if len(rows) < BATCH:
            break
    select = bind_text(
        "SELECT * EXCLUDE (item_ids) FROM scored", scored=_scored(record, set(), chosen or [0])
    )
    columns = ["items", "support_count", "expected_count", "excess", *record.schema.itemset_columns]
    sets = StoredSets(record.tables(), {"items": "itemset_id"})
    return Answer(
        engine,
        select,
        order,
        "bundle",
        shown_columns=shown_columns(record, columns),
        item_columns=sets,
    )


def _scored(record: Record, without_items: set[int], only_sets: list[int]) -> Sql:
    return bind(
        "analysis/bundles",
        itemsets=labelled_itemsets(record.schema, record.tables()),
        groups=record.table("groups"),
        used=sorted(without_items),
        only=only_sets,
        extras=record.schema.itemset_columns | record.schema.group_columns,
    )
