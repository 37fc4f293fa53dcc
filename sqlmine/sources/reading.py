"""From a source's rows to transactions."""

from sqlmine.engines.base import Workspace
from sqlmine.errors import SqlmineError, listing, unknown
from sqlmine.settings import Reading
from sqlmine.sources.origins import Origin
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import fragment, identifier, nested, query, users_sql
from sqlmine.wording import spell, spell_all


def read_transactions(work: Workspace, origin: Origin, settings: Reading) -> Transactions:
    rows = origin.rows
    if settings.where:
        condition = users_sql(settings.where, spell("where"))
        rows = fragment("(SELECT * FROM $rows WHERE $condition)", rows=rows, condition=condition)
    columns = list(work.engine.columns(rows))
    transaction, item = settings.transaction, settings.item
    for name in (transaction, item):
        if name is not None and name not in columns:
            raise unknown("column", name, columns, f" in {origin.description}")
    if not (transaction and item):
        if len(columns) != 2:
            raise SqlmineError(
                f"Say which columns to use with {spell('transaction')} and {spell('item')}. "
                f"There are: {listing(columns)}."
            )
        transaction = transaction or next(name for name in columns if name != item)
        item = item or next(name for name in columns if name != transaction)
    lines = query(
        "sources/long", source=rows, transaction=identifier(transaction), item=identifier(item)
    )
    chosen = {"transaction": transaction, "item": item}
    plain = origin.kind == "table" and not settings.where
    return Transactions(
        nested(lines) if plain else work.table("lines", lines),
        origin.description,
        [f"Read {origin.description} with {spell_all(**chosen)}."],
        chosen,
    )
