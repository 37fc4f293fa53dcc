"""The tables and views of a DuckDB database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from sqlmine.engines.base import Engine
from sqlmine.engines.objects import (
    TEMP,
    Comments,
    Definition,
    Entry,
    Objects,
    Place,
    Structure,
    inserting,
)
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, folded, typed

# A smaller table is compressed later, at a checkpoint, and a larger one by every thread. In between,
# compressing doubles the time to store it, to spare some tens of megabytes at most.
UNCOMPRESSED_ROWS = range(122_880, 1_000_000)
UNCOMPRESSED = "USING COMPRESSION uncompressed"


class DuckDBObjects(Objects):
    def __init__(self, engine: Engine, read_only: bool) -> None:
        self._engine = engine
        catalog, schema, is_locked = engine.row(bind("engines/duckdb/place"))
        self.place = Place(catalog, schema, read_only or is_locked)
        self._entries = {
            tuple(map(folded, row[:3])): Entry(*row)
            for row in engine.rows(bind("engines/duckdb/entries"))
        }

    def get(self, catalog: str, schema: str, name: str) -> Entry | None:
        return self._entries.get((folded(catalog), folded(schema), folded(name)))

    def listed(self, schema: str | None = None) -> list[Entry]:
        return [each for each in self._entries.values() if schema in (None, each.schema)]

    def column_comments(self, entries: list[Entry]) -> Comments:
        comments: Comments = {}
        tables = [(each.catalog, each.schema, each.name) for each in entries]
        for table, column, comment in self._engine.rows(
            bind("engines/duckdb/comments", tables=tables)
        ):
            comments.setdefault(table, {})[column] = comment
        return comments

    def structure(self, table: Entry) -> Structure:
        place = {"catalog": table.catalog, "schema": table.schema, "name": table.name}
        constraints = self._engine.rows(bind("engines/duckdb/constraints", **place))
        indexes = self._engine.rows(bind("engines/duckdb/indexes", **place))
        return Structure(
            list(self._engine.columns(table.reference)),
            [text for (text,) in constraints],
            {name: Sql(statement.rstrip(";")) for name, statement in indexes},
        )

    @contextmanager
    def replacing(self, old: list[Entry], new: list[Definition]) -> Iterator[Callable[[], None]]:
        statements = [entry.drop() for entry in old]
        statements += [statement for definition in new for statement in self._making(definition)]
        tables = {folded(each.entry.name) for each in new if not each.entry.is_view}
        for entry in old:
            if not entry.is_view and folded(entry.name) in tables:
                statements += self.structure(entry).indexes.values()
        are_views = bool(new) and not tables

        def switch() -> None:
            with self._engine.as_written() if are_views else nullcontext():
                self._engine.execute(*statements)

        yield switch

    def _making(self, definition: Definition) -> Iterator[Sql]:
        entry, select = definition.entry, definition.select
        new = {"name": entry.reference, "is_temporary": (entry.catalog, entry.schema) == TEMP}
        if entry.is_view:
            yield bind("engines/duckdb/create_view", rows=select, **new)
        elif definition.rows in UNCOMPRESSED_ROWS:
            types = self._engine.columns(select)
            columns = typed({name: f"{types[name]} {UNCOMPRESSED}" for name in types})
            yield bind("engines/duckdb/create_empty_table", columns=columns, **new)
            yield inserting(entry.reference, select)
        else:
            yield bind("engines/duckdb/create_table", rows=select, **new)
        if entry.comment or definition.column_comments:
            yield bind(
                "engines/duckdb/comment",
                name=entry.reference,
                table_comment=entry.comment * (not entry.is_view),
                view_comment=entry.comment * entry.is_view,
                columns=definition.column_comments.items(),
            )
