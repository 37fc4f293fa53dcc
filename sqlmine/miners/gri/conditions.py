"""Records as transactions whose items are the conditions of a GRI result."""

from sqlmine.engines.base import Workspace
from sqlmine.options.mining import Records
from sqlmine.sources.origins import Origin
from sqlmine.sources.records import cell, read_records
from sqlmine.sources.selected_rows import SelectedRows
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record


def read_conditions(
    work: Workspace, record: Record, origin: Origin | None, settings: Records
) -> Transactions:
    """With no origin, the records that were kept."""
    stored = bind_text(
        "SELECT item, attribute, negated, operator, value, number FROM items",
        items=record.table("items"),
    )
    items = work.engine.rows(stored)
    targets = record.settings["target"]
    columns = list(dict.fromkeys([*targets, *(column for _, column, *_ in items)]))
    if origin is None:
        records, description, ids = (
            record.table("source_lines"),
            record.source,
            settings.transaction,
        )
    else:
        source = SelectedRows(work, origin, settings)
        numeric = [column for _, column, *_, number in items if number is not None]
        records, description = (
            read_records(work, source, settings, columns, numeric),
            origin.rows.description,
        )
        ids = source.columns.find_all(settings.transaction)
    conditions = [
        (
            bind_text(
                "$cell $operator $value",
                cell=cell(column),
                operator=Sql(operator),
                value=value if number is None else number,
            ),
            f"not {item}" if negated else item,
        )
        for item, column, negated, operator, value, number in items
        if negated or column not in targets
    ]
    select = bind(
        "miners/gri/lines",
        records=records,
        conditions=conditions,
        classes=[(name, cell(name)) for name in targets],
    )
    lines = work.table("lines", select)
    keys = bind("sources/item_keys", lines=lines)
    dictionary = work.table(
        "dictionary", bind("sources/dictionary", keys=keys, names=None, attributes=targets)
    )
    return Transactions(
        lines, description, dictionary, weighted=bool(settings.weight), settled={"transaction": ids}
    )
