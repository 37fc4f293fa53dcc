"""Side tables that say more about the items."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell
from sqlmine.options.reading import Reading
from sqlmine.sources.origins import is_local, open_origin
from sqlmine.sources.rows import Columns, Rows
from sqlmine.sources.vocabulary import role_of
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, as_query


@contextmanager
def open_lookup(
    work: Workspace, source: object, item: str, missing: list[str] | None
) -> Iterator[tuple[Sql, Columns, str]]:
    """Yields the rows, their columns, and the key: the column named like `item`, else the first."""
    with _rows(
        work, Reading.of(source=source, layout="long", header=True, missing=missing or None)
    ) as rows:
        columns = Columns(work.engine.columns(rows.relation), rows.description, rows.faults)
        same = [column for column in columns.types if column.casefold() == item.casefold()]
        yield rows.relation, columns, (same or list(columns.types))[0]


@contextmanager
def _rows(work: Workspace, reading: Reading) -> Iterator[Rows]:
    """A lookup is small, so one that a cluster cannot read is sent to it."""
    if work.engine.can.local_sources or not is_local(reading.source):
        with open_origin(work, reading) as origin:
            yield origin.rows
        return
    with DuckDBEngine.alone() as here, open_origin(Workspace(here), reading) as origin:
        table = here.frame(as_query(origin.rows.relation), "pyarrow")
    with work.engine.registered(table) as relation:
        yield replace(origin.rows, relation=relation)


def names_from_lookup(work: Workspace, reading: Reading, item: str, prefix: str) -> Sql:
    with open_lookup(work, reading.label, item, reading.missing) as (rows, columns, key):
        others = [column for column in columns.types if column != key]
        chosen = columns.find_all(reading.label_column)
        choices = chosen or [name for name in others if role_of(name) == "label"] or others
        if len(choices) != 1 and not chosen:
            raise SqlmineError(
                f"Which column of {columns.description} holds the names? It has "
                f"{listing(columns.types)}. Say so with {spell('label_column')}."
            )
        columns.require_sound([key, *choices])
        return item_names(work, rows, key, choices, prefix)


def item_names(work: Workspace, rows: Sql, code: str, columns: list[str], prefix: str) -> Sql:
    """Rows of (code, name), as text. A name joins the `columns`. The prefix goes before both."""
    names = bind("sources/names", rows=rows, code=code, columns=columns, prefix=prefix)
    return work.table("names", names)
