"""Side tables that say more about the items."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlmine.engines.base import Engine, Workspace
from sqlmine.errors import SqlmineError, listing
from sqlmine.settings import Reading
from sqlmine.sources.origins import open_origin
from sqlmine.sources.rows import Columns
from sqlmine.sources.vocabulary import names_label
from sqlmine.sql import Sql, identifier, query
from sqlmine.wording import spell


@contextmanager
def open_lookup(engine: Engine, source: object, item: str) -> Iterator[tuple[Sql, Columns, str]]:
    """Yields the rows, their columns, and the key: the column named like `item`, else the first."""
    with open_origin(engine, Reading(source, layout="long", header=True)) as origin:
        rows = origin.rows
        columns = Columns(engine.columns(rows.relation), rows.description)
        same = [column for column in columns.types if column.casefold() == item.casefold()]
        yield rows.relation, columns, (same or list(columns.types))[0]


def names_from_lookup(work: Workspace, settings: Reading, item: str, prefix: str) -> Sql:
    with open_lookup(work.engine, settings.label, item) as (rows, columns, key):
        others = [column for column in columns.types if column != key]
        choices = columns.find_all(settings.label_column)
        choices = choices or list(filter(names_label, others)) or others
        if len(choices) != 1:
            raise SqlmineError(
                f"Which column of {columns.description} holds the names? It has "
                f"{listing(columns.types)}. Say so with {spell('label_column')}."
            )
        return item_names(work, rows, key, choices[0], prefix)


def item_names(work: Workspace, rows: Sql, code: str, name: str, prefix: str) -> Sql:
    """Rows of (code, name), as text. The prefix goes before both."""
    names = query(
        "sources/names", rows=rows, code=identifier(code), name=identifier(name), prefix=prefix
    )
    return work.table("names", names)
