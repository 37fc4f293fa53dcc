"""The tables and views of a database: looking them up, making them and replacing them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, identifier

TEMP = "temp", "main"  # the catalog and schema of temporary objects

Comments = dict[str, dict[str, str]]  # by table, then by column


@dataclass(frozen=True)
class Place:
    """The connection's current schema."""

    catalog: str
    schema: str
    read_only: bool


@dataclass(frozen=True)
class Entry:
    """A table or a view. Spark's temporary ones have an empty catalog."""

    catalog: str
    schema: str
    name: str
    is_view: bool
    comment: str = ""

    @property
    def kind(self) -> str:
        return "VIEW" if self.is_view else "TABLE"

    @property
    def reference(self) -> Sql:
        return identifier(*filter(None, (self.catalog, self.schema)), self.name)

    def drop(self) -> Sql:
        return bind_text(f"DROP {self.kind} IF EXISTS $name", name=self.reference)


@dataclass(frozen=True)
class Definition:
    """An entry to make."""

    entry: Entry
    select: Sql
    column_comments: Mapping[str, str] = field(default_factory=dict)
    rows: int = 0  # about, if known


@dataclass(frozen=True)
class Structure:
    """What a table has besides its rows."""

    columns: list[str]
    constraints: list[str] = field(default_factory=list)
    indexes: dict[str, Sql] = field(default_factory=dict)  # the statement that makes each


class Objects(ABC):
    """Made for one verb. What it has looked up, it does not look up again."""

    place: Place

    @abstractmethod
    def get(self, catalog: str, schema: str, name: str) -> Entry | None:
        """Letter case does not matter."""

    @abstractmethod
    def listed(self, schema: str | None = None) -> list[Entry]:
        """Those of one schema, or else all that are cheap to list. Comments may be left out."""

    @abstractmethod
    def column_comments(self, entries: list[Entry]) -> Comments: ...

    @abstractmethod
    def structure(self, table: Entry) -> Structure: ...

    @abstractmethod
    def replacing(
        self, old: list[Entry], new: list[Definition]
    ) -> AbstractContextManager[Callable[[], None]]:
        """Prepares the new objects, and yields the function that puts them in place of the old.

        A table takes over the indexes of the one that it replaces.
        """

    def usable_name(self, name: str) -> str:
        """The nearest name that an object can have."""
        return name

    def create(self, *definitions: Definition) -> None:
        self.replace([], list(definitions))

    def replace(self, old: list[Entry], new: list[Definition]) -> None:
        with self.replacing(old, new) as switch:
            switch()


def inserting(table: Sql, select: Sql) -> Sql:
    return bind_text("INSERT INTO $table\n$select", table=table, select=select)
