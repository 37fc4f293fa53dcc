"""What the miners ask of an engine: run a query, and keep its rows for a while."""

import secrets
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from sqlmine.engines.objects import Objects
from sqlmine.errors import SqlmineError
from sqlmine.sql import Sql, query

Held = TypeVar("Held")
FrameLibrary = Literal["pandas", "polars", "pyarrow"]


@dataclass(frozen=True)
class Table(Sql):
    """A scratch table."""

    rows: int


class Engine(ABC):
    threads = 1
    is_distributed = False  # the rows are on other machines, and in no order
    has_transactions = True
    can_recurse = True  # through an aggregate, in a recursive query
    answers: dict[Table, weakref.ref[Sql]]

    @abstractmethod
    def rows(self, select: Sql) -> list[tuple[Any, ...]]: ...

    @abstractmethod
    def named_rows(self, select: Sql) -> tuple[list[str], list[tuple[Any, ...]]]:
        """The column names too, without planning the query twice."""

    @abstractmethod
    def stream(self, select: Sql) -> Iterator[tuple[Any, ...]]:
        """The rows, a few at a time. Nothing else may run until they are all read."""

    @abstractmethod
    def copy_into(self, file: Path, schema: str, tables: Mapping[str, Sql]) -> None:
        """Copy relations into a schema of a DuckDB file, under new names."""

    @abstractmethod
    def execute(self, *statements: Sql) -> None: ...

    @abstractmethod
    def columns(self, relation: Sql) -> dict[str, str]:
        """The type of each column."""

    @abstractmethod
    def objects(self) -> Objects: ...

    @abstractmethod
    def files(self) -> list[Path]:
        """The database files that are open."""

    @abstractmethod
    def users_sql(self, text: str, what: str) -> Sql:
        """A user's query or condition, which is in the engine's own dialect."""

    @abstractmethod
    def in_own_dialect(self, select: Sql) -> str: ...

    @abstractmethod
    def parquet(self, pattern: str) -> AbstractContextManager[Sql | None]:
        """Parquet files as a relation, for a while; None if there are none."""

    @abstractmethod
    def on_duckdb(self, select: Sql) -> AbstractContextManager[tuple["Engine", Sql]]:
        """A DuckDB engine, which can write files here, and a query for these rows on it."""

    @abstractmethod
    def registered(self, frame: object) -> AbstractContextManager[Sql]:
        """A data frame as a relation, for a while."""

    @abstractmethod
    def frame(self, select: Sql, library: FrameLibrary) -> Any: ...

    @abstractmethod
    def transaction(self) -> AbstractContextManager[bool]:
        """Statements that see one state of the data, and take effect together.

        Yields whether a failure will roll them back.
        """

    @abstractmethod
    def tuned(self) -> AbstractContextManager[list[Sql]]:
        """The settings that mining wants, for a while. Yields the statements that set them."""

    @abstractmethod
    def joins_as_written(self) -> AbstractContextManager[tuple[list[Sql], list[Sql]]]:
        """For a while, each join streams its left side past a hash table of its right side.

        Yields the statements that start and end this.
        """

    @abstractmethod
    def create_scratch(self, name: str, select: Sql, slots: int) -> tuple[Table, list[Sql]]:
        """A new scratch table, and the statements that made it.

        If not 0, `slots` says that the query groups by one integer below it, which suits an array.
        """

    @abstractmethod
    def most_slots(self) -> int:
        """The largest such array."""

    @abstractmethod
    def drop_scratch(self, tables: list[Table]) -> None: ...

    @abstractmethod
    def spread(self, table: Table) -> Sql:
        """The table, read so that every thread gets a share of it."""

    @abstractmethod
    def close(self) -> None: ...

    def require_duckdb(self, what: str) -> None:
        if self.is_distributed:
            raise SqlmineError(f"{what} needs DuckDB; it does not run on Spark.")

    def row(self, select: Sql) -> tuple[Any, ...]:
        return self.rows(select)[0]

    def value(self, select: Sql) -> Any:
        return self.row(select)[0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def workspace(self, report: Callable[[str], None] = lambda step: None) -> Iterator["Workspace"]:
        unused = [table for table, rows in self.answers.items() if rows() is None]
        self.drop_scratch(unused)
        self.answers = {table: rows for table, rows in self.answers.items() if table not in unused}
        with self.tuned() as settings, Workspace(self, settings, report) as work:
            yield work


class Workspace:
    """The scratch tables of one verb, dropped when it ends, and the script that made them."""

    def __init__(self, engine: Engine, script: list[Sql], report: Callable[[str], None]) -> None:
        self.engine = engine
        self.script = script
        self.report = report
        self._prefix = f"_sqlmine_{secrets.token_hex(3)}"
        self._made = 0
        self._alive: list[Table] = []
        self._held = ExitStack()

    def table(self, name: str, select: Sql, *, slots: int = 0) -> Table:
        self._made += 1
        unique_name = f"{self._prefix}_{self._made}_{name}"
        table, statements = self.engine.create_scratch(unique_name, select, slots)
        self._alive.append(table)
        self.script += statements
        return table

    @contextmanager
    def joins_as_written(self) -> Iterator[None]:
        with self.engine.joins_as_written() as (start, end):
            self.script += start
            yield
            self.script += end

    def hold(self, resource: AbstractContextManager[Held]) -> Held:
        """Keep it open until the verb ends."""
        return self._held.enter_context(resource)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For work that leaves nothing behind: no tables, and no trace in the script."""
        statements, tables = len(self.script), list(self._alive)
        yield
        self.release(*(table for table in self._alive if table not in tables))
        del self.script[statements:]

    def answer(self, select: Sql) -> Sql:
        """A query over a table that outlives the workspace, for as long as the query is in use."""
        table = self.table("answer", select)
        self._alive.remove(table)
        rows = query("results/stored", table=table)
        self.engine.answers[table] = weakref.ref(rows)
        return rows

    def release(self, *relations: Sql | None) -> None:
        """Free those of the relations that are scratch tables."""
        tables = [table for table in self._alive if table in relations]
        self.engine.drop_scratch(tables)
        self._alive = [table for table in self._alive if table not in tables]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self.release(*self._alive)
        self._held.__exit__(*error)
