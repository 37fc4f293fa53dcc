"""The tables and views of a Spark catalog."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from sqlmine.engines.objects import TEMP, Comments, Definition, Entry, Objects, Place, Structure
from sqlmine.engines.spark.dialect import translate
from sqlmine.engines.spark.session import explained_errors
from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, folded, identifier

GLOBAL_TEMP = "global_temp"
NOT_A_NAME = re.compile(r"^\[\w*(NOT_FOUND|NAMESPACE|INVALID\w*NAME)")  # such as a path


class SparkObjects(Objects):
    """A catalog may be huge, so objects are looked up one by one."""

    def __init__(self, session: Any, read_only: bool, render: Callable[[Sql], str]) -> None:
        self._session, self._render = session, render
        with explained_errors():
            current = session.catalog.currentCatalog(), session.catalog.currentDatabase()
        self.place = Place(*current, read_only)
        self._entries: dict[tuple[str, ...], Entry | None] = {}

    def get(self, catalog: str, schema: str, name: str) -> Entry | None:
        key = catalog, schema, folded(name)
        if key not in self._entries:
            self._entries[key] = self._look_up(catalog, schema, name)
        return self._entries[key]

    def listed(self, schema: str | None = None) -> list[Entry]:
        """Of a schema that is named, only the views."""
        catalog, kind = self.place.catalog, "VIEWS" if schema else "TABLES"
        rows = self._run(f"SHOW {kind} IN {{}}", identifier(catalog, schema or self.place.schema))
        return [
            Entry("" if is_temporary else catalog, its_schema, name, bool(schema))
            for its_schema, name, is_temporary in rows
            if not (schema and is_temporary)
        ]

    def column_comments(self, entries: list[Entry]) -> Comments:
        return {
            entry.name: {
                column: comment
                for column, _, comment in self._run("DESCRIBE {}", entry.reference)
                if comment
            }
            for entry in entries
        }

    def structure(self, table: Entry) -> Structure:
        with explained_errors():
            return Structure(self._session.table(_spark(table.reference)).columns)

    def usable_name(self, name: str) -> str:
        return re.sub(r"\W", "_", name, flags=re.ASCII)

    def create(self, *definitions: Definition) -> None:
        for definition in definitions:
            self._make(definition)

    @contextmanager
    def replacing(self, old: list[Entry], new: list[Definition]) -> Iterator[Callable[[], None]]:
        """Tables are written under other names first, so that the switch is quick."""
        drafts = {
            each.entry: replace(each.entry, name=f"sqlmine_draft_{secrets.token_hex(4)}")
            for each in new
            if not each.entry.is_view
        }
        previous = {folded(entry.name): entry for entry in old}

        def switch() -> None:
            for definition in new:
                entry = definition.entry
                before = previous.pop(folded(entry.name), None)
                if before and not (before.is_view and entry.is_view):
                    self._drop(before)
                if entry.is_view:
                    self._make(definition, or_replace=before is not None)
                else:
                    name = identifier(entry.schema, entry.name)
                    self._run("ALTER TABLE {} RENAME TO {}", drafts[entry].reference, name)
                    del drafts[entry]
            for entry in previous.values():
                self._drop(entry)

        try:
            for definition in new:
                if definition.entry in drafts:
                    self._make(replace(definition, entry=drafts[definition.entry]))
            yield switch
        finally:
            for draft in drafts.values():
                with suppress(SqlmineError):
                    self._drop(draft)

    def _make(self, definition: Definition, *, or_replace: bool = False) -> None:
        entry, select = definition.entry, self._render(definition.select)
        name = _spark(entry.reference)
        comment = f"COMMENT {_spark(entry.comment)}" if entry.comment else ""
        columns = ", ".join(
            f"{_spark(identifier(column))} COMMENT {_spark(text)}"
            for column, text in definition.column_comments.items()
        )
        if entry.is_view:
            verb = "CREATE OR REPLACE" if or_replace else "CREATE"
            heading = f"({columns})" if columns else ""
            self._statement(f"{verb} VIEW {name} {heading} {comment} AS {select}")
        elif not columns:
            self._statement(f"CREATE TABLE {name} {comment} AS {select}")
        else:  # a table takes its columns' comments from its query
            view = f"_sqlmine_{secrets.token_hex(4)}_commented"
            self._statement(f"CREATE TEMP VIEW {view} ({columns}) AS {select}")
            try:
                self._statement(f"CREATE TABLE {name} {comment} AS SELECT * FROM {view}")
            finally:
                self._statement(f"DROP VIEW {view}")

    def _drop(self, entry: Entry) -> None:
        self._run(f"DROP {entry.kind} IF EXISTS {{}}", entry.reference)

    def _look_up(self, catalog: str, schema: str, name: str) -> Entry | None:
        if (catalog, schema) == TEMP:
            catalog = schema = ""
        elif schema == GLOBAL_TEMP:
            catalog = ""
        reference = _spark(Entry(catalog, schema, name, is_view=False).reference)
        try:
            with explained_errors():
                if not self._session.catalog.tableExists(reference):
                    return None
                table = self._session.catalog.getTable(reference)
        except SqlmineError as error:
            if NOT_A_NAME.search(str(error)):
                return None
            raise
        if table.isTemporary == bool(catalog):
            return None
        is_view = table.isTemporary or table.tableType == "VIEW"
        return Entry(catalog, schema, table.name, is_view, table.description or "")

    def _run(self, statement: str, *names: Sql) -> list[Any]:
        return self._statement(statement.format(*map(_spark, names)))

    def _statement(self, text: str) -> list[Any]:
        with explained_errors():
            return list(self._session.sql(text).collect())


def _spark(name_or_text: Sql | str) -> str:
    return translate(bind_text("$it", it=name_or_text)).text
