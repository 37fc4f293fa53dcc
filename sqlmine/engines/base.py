"""What the miners ask of an engine: run a query, and keep its rows for a while."""

import secrets
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from threading import RLock
from typing import Any, Literal, Self, TypeVar

from sqlmine.engines.objects import Objects, inserting
from sqlmine.errors import SqlmineError
from sqlmine.sql.text import Sql, as_query

Held = TypeVar("Held")
FrameLibrary = Literal["pandas", "polars", "pyarrow"]


@dataclass(frozen=True)
class Table(Sql):
    """A scratch table."""

    rows: int


_locks: "weakref.WeakKeyDictionary[object, RLock]" = weakref.WeakKeyDictionary()


class Engine(ABC):
    threads = 1
    is_distributed = False  # the rows are on other machines, and in no order
    has_transactions = True
    can_recurse = True  # through an aggregate, in a recursive query

    def __init__(self, connection: object) -> None:
        self._lock = _locks.setdefault(connection, RLock())  # engines may share a connection
        self._is_in_session = False
        self._answers: dict[Table, weakref.ref[Sql]] = {}
        self.files_read: set[str] = set()  # names and globs, since it was opened
        self.sql_read: set[str] = set()  # the user's queries, conditions and names of views

    @contextmanager
    def session(self) -> Iterator[None]:
        """The connection for this thread alone, with settings under which our SQL means what it says."""
        with self._lock:
            if self._is_in_session:
                yield
                return
            self._is_in_session = True
            try:
                with self._standard_settings():
                    yield
            finally:
                self._is_in_session = False

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """A session whose statements all see one state of the database."""
        with self.session(), self.transaction():
            yield

    @abstractmethod
    def _standard_settings(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def rows(self, select: Sql) -> list[tuple[Any, ...]]: ...

    @abstractmethod
    def named_rows(self, select: Sql) -> tuple[list[str], list[tuple[Any, ...]]]:
        """The column names too, without planning the query twice."""

    @abstractmethod
    def stream(self, select: Sql) -> Iterator[tuple[Any, ...]]:
        """The rows, a few at a time. Read them all within a session, and run nothing else meanwhile."""

    @abstractmethod
    def sent_to(self, target: "Engine", select: Sql) -> AbstractContextManager[Sql]:
        """The rows as a relation of a DuckDB engine, to be read once."""

    @abstractmethod
    def execute(self, *statements: Sql) -> None: ...

    @abstractmethod
    def columns(self, relation: Sql) -> dict[str, str]:
        """The type of each column."""

    @abstractmethod
    def objects(self) -> Objects: ...

    @abstractmethod
    def files(self, texts: Iterable[str]) -> list[str]:
        """The database's own files, and the names and globs behind `texts` and `sql_read`."""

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
    def tuned(self) -> AbstractContextManager[None]:
        """The settings that make mining fast, for a while."""

    def in_order(self) -> AbstractContextManager[None]:
        """For a while, rows keep the order of their source, if they have one."""
        return nullcontext()

    def as_written(self) -> AbstractContextManager[None]:
        """For a while, queries may run as they are written, which spares a small one its planning.

        A scratch table is still made as `create_scratch` is told.
        """
        return nullcontext()

    def users_settings(self) -> AbstractContextManager[None] | None:
        """What puts the user's settings back for a while, if the session has overridden any."""
        return None

    def script_settings(self) -> tuple[list[Sql], list[Sql]]:
        """The statements that set up any client for a script of ours, and that undo this."""
        return [], []

    def rehearse(self, relation: Sql) -> None:
        """Fail now if a file is malformed, where failing later would abort the caller's transaction."""
        return

    @abstractmethod
    def create_scratch(
        self, name: str, select: Sql, slots: int, as_written: bool
    ) -> tuple[Table, list[Sql]]:
        """A new scratch table, and the statements that made it.

        If not 0, `slots` says that the query groups by one integer below it, which suits an array.
        `as_written` says that each join should stream its left side past a hash table of its right.
        """

    @abstractmethod
    def most_slots(self) -> int:
        """The largest such array."""

    @abstractmethod
    def drop_scratch(self, tables: list[Table]) -> None: ...

    @abstractmethod
    def spread(self, relation: Sql, rows: int) -> Sql:
        """A relation of about so many rows (0 if unknown), read so that every thread gets a share."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    def close(self) -> None:
        with self._lock:
            self.drop_scratch(list(self._answers))
            self._answers.clear()
            self._disconnect()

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
        with self.session():
            unused = [table for table, rows in self._answers.items() if rows() is None]
            self.drop_scratch(unused)
            for table in unused:
                del self._answers[table]
            with self.tuned(), Workspace(self, report) as work:
                yield work

    def keep_while_used(self, table: Table, rows: Sql) -> None:
        self._answers[table] = weakref.ref(rows)


class Workspace:
    """The scratch tables of one verb, dropped when it ends, and the script that made them."""

    def __init__(self, engine: Engine, report: Callable[[str], None] = lambda step: None) -> None:
        self.engine = engine
        self.script: list[Sql] = []
        self.report = report
        self._prefix = f"_sqlmine_{secrets.token_hex(3)}"
        self._made = 0
        self._alive: list[Table] = []
        self._held = ExitStack()

    def table(self, name: str, select: Sql, *, slots: int = 0, as_written: bool = False) -> Table:
        self._made += 1
        unique_name = f"{self._prefix}_{self._made}_{name}"
        table, statements = self.engine.create_scratch(unique_name, select, slots, as_written)
        self._alive.append(table)
        self.script += statements
        return table

    def table_in_parts(self, name: str, selects: list[Sql]) -> Table:
        """One statement for each query. In a union, all would take their memory at once."""
        table = self.table(name, selects[0])
        inserts = [inserting(table, each) for each in selects[1:]]
        whole = Table(table.text, table.rows + sum(map(self.engine.value, inserts)))
        self._alive[-1] = whole
        self.script += inserts
        return whole

    @contextmanager
    def scripted_settings(self) -> Iterator[None]:
        start, end = self.engine.script_settings()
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
        rows = as_query(table)
        self.engine.keep_while_used(table, rows)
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
