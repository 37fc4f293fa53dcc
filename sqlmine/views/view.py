"""A view: a query file over a result's stored tables, with a comment beside each column."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.sql.binder import column_comments
from sqlmine.sql.text import Sql, typed
from sqlmine.views.schema import ResultSchema


@dataclass(frozen=True)
class StoredResult:
    """What a kind of result, and its views, may know of one result."""

    engine: Engine
    schema: ResultSchema
    tables: Mapping[str, Sql]
    item_type: Sql
    source: str
    settings: Mapping[str, Any]

    def only(self, *names: str) -> dict[str, Sql]:
        return {name: self.tables[name] for name in names}

    @property
    def group_columns(self) -> list[tuple[str, Sql]]:
        return typed(self.schema.group_columns)


@dataclass(frozen=True)
class View:
    file: str  # in queries/; its name ends the view's
    purpose: str
    select: Callable[[StoredResult], Sql]
    # The columns that follow those of the file.
    extras: Callable[[ResultSchema], Iterable[str]] = lambda schema: schema.group_columns
    needs_shared_queries: bool = False  # or its plan would be too large
    extends: View | None = None  # whose columns come first

    @property
    def suffix(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def comments(self) -> dict[str, str]:
        """Of the columns that every result has."""
        return (self.extends.comments if self.extends else {}) | column_comments(self.file)
