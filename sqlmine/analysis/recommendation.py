"""Items to offer with a basket, by the best rules that it sets off."""

from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.delivery import deliver
from sqlmine.analysis.offers import fire, ranked_offers
from sqlmine.analysis.rereading import ancestry_for, other_transactions
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.messages.mistakes import unknown
from sqlmine.messages.wording import spell
from sqlmine.options.answers import Recommending
from sqlmine.sources.origins import find_table
from sqlmine.sources.spellings import spelling_key
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, identifier
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record

OFFER_COLUMNS = ["rank", "label", "antecedent", "support_count", "confidence", "lift"]


def _refuse_item_as_source(catalog: Catalog, record: Record, source: object) -> None:
    if not isinstance(source, str) or find_table(catalog.objects, source) or matching_files(source):
        return
    if (source,) in catalog.engine.rows(bind("analysis/item_names", items=record.table("items"))):
        raise SqlmineError(f"{source!r} is an item, not a source. Use {spell('basket', source)}.")


def recommend_one(engine: Engine, record: Record, request: Recommending) -> Answer:
    record.require_applicable("recommend")
    if request.data.reading.source is not None or request.data.reading.query:
        raise SqlmineError(f"Give either {spell('basket')} or a source of baskets.")
    tables = record.tables()
    known = _basket_items(engine, record, request)
    item_ids = sorted({item_id for item_id, _ in known}) or [0]
    fired = bind("analysis/antecedents_within", itemsets=tables["itemsets"], item_ids=item_ids)
    offers = bind(
        "analysis/one_basket_offers",
        offers=ranked_offers(engine, record, request.ranking, fired),
        items=tables["items"],
        item_ids=item_ids,
        top=request.top,
        extras=record.schema.group_columns,
    )
    unseen = [
        item for item in request.basket or [] if item and item not in {name for _, name in known}
    ]
    names = bind("analysis/item_names", items=tables["items"])
    frequent = [name for (name,) in engine.rows(names)] if unseen else []
    notes = [str(unknown("frequent item", item, frequent, choices=False)) for item in unseen]
    groups = list(record.schema.group_columns)
    order = [identifier(column) for column in (*groups, "rank")]
    table = Answer(
        engine,
        offers,
        order,
        "recommendation",
        None,
        groups + OFFER_COLUMNS,
        notes,
        marks_weak_rules=True,
    )
    if request.ranking.filter:
        table.types  # noqa: B018 (a mistake in it should show now)
    return table


def _basket_items(engine: Engine, record: Record, request: Recommending) -> list[tuple[Any, ...]]:
    """Rows of a stored item's id, and the name in the basket that stands for it."""
    with Workspace(engine) as work:
        ancestry = ancestry_for(work, record, request.data, whole=False)
        texts = {
            "name": "name",
            "item": "CAST(item AS VARCHAR)",
            "given": "given.code",
            "code": "ancestry.code",
        }
        select = bind(
            "analysis/basket_items",
            items=record.table("items"),
            names=request.basket,
            fold=record.case_function,
            ancestry=ancestry,
            **{
                f"{name}_key": spelling_key(Sql(text), record.case_function)
                for name, text in texts.items()
            },
        )
        return engine.rows(select)


def recommend_all(
    work: Workspace, catalog: Catalog, record: Record, request: Recommending
) -> Answer:
    record.require_applicable("recommend")
    _refuse_item_as_source(catalog, record, request.data.reading.source)
    reread = other_transactions(work, record, request.data)
    if not (work.engine.can.ordered_rows or reread.data.settled.get("transaction")):
        raise SqlmineError(
            f"{work.engine.name}'s rows have no numbers, so give a column of ids with {spell('transaction')}."
        )
    matched, offers, fired = fire(work, record, request.ranking, reread)
    best = bind(
        "analysis/best_offers",
        fired=fired,
        offers=offers,
        lines=reread.data.lines,
        items=reread.items,
        transactions=matched.transactions,
        top=request.top,
    )
    select = bind(
        "analysis/recommendations",
        best=work.table("best", best),
        offers=offers,
        items=record.table("items"),
        transactions=matched.transactions,
        ids=reread.id_columns(),
        extras=record.schema.group_columns,
    )
    reread.census.require_unchanged(work)
    answer = deliver(work, catalog, select, request.data.into)
    table = Answer(
        work.engine, answer, [], "recommendation", notes=reread.notes, marks_weak_rules=True
    )
    return table.led_by("rank", OFFER_COLUMNS)
