"""What the miners ask of an engine: run a query, and keep its rows for a while."""

import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from threading import RLock
from typing import Any, ClassVar, Literal, Self

from sqlmine.engines.abilities import Abilities
from sqlmine.engines.objects import Objects
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import optional
from sqlmine.sql.text import Sql

FrameLibrary = Literal["pandas", "polars", "pyarrow"]


@dataclass(frozen=True)
class Table(Sql):
    """A scratch table."""

    rows: int


_locks: weakref.WeakKeyDictionary[object, RLock] = weakref.WeakKeyDictionary()


class Engine(ABC):
    name: ClassVar[str]
    can: ClassVar[Abilities]
    threads = 1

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
    def sent_to(self, target: Engine, select: Sql) -> AbstractContextManager[Sql]:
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
    def on_duckdb(self, select: Sql) -> AbstractContextManager[tuple[Engine, Sql]]:
        """A DuckDB engine, which can write files here, and a query for these rows on it."""

    @abstractmethod
    def registered(self, frame: object) -> AbstractContextManager[Sql]:
        """A data frame as a relation, for a while."""

    def frame(self, select: Sql, library: FrameLibrary) -> Any:
        for needed in {library, "pandas" if library == "pandas" else "pyarrow"}:
            optional(needed)
        return self._frame(select, library)

    @abstractmethod
    def _frame(self, select: Sql, library: FrameLibrary) -> Any: ...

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

    def require(self, ability: bool, what: str) -> None:
        if not ability:
            raise SqlmineError(f"{what} needs DuckDB; it does not run on {self.name}.")

    def require_verb(self, verb: str) -> None:
        self.require(verb in self.can.verbs, verb)

    def row(self, select: Sql) -> tuple[Any, ...]:
        return self.rows(select)[0]

    def value(self, select: Sql) -> Any:
        return self.row(select)[0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def drop_unused_answers(self) -> None:
        unused = [table for table, rows in self._answers.items() if rows() is None]
        self.drop_scratch(unused)
        for table in unused:
            del self._answers[table]

    def keep_while_used(self, table: Table, rows: Sql) -> None:
        self._answers[table] = weakref.ref(rows)
