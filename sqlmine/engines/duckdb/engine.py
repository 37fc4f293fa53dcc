"""Running SQL on a DuckDB connection."""

import glob
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from typing import Any, Self

import duckdb

from sqlmine.engines.abilities import Abilities
from sqlmine.engines.base import Engine, FrameLibrary, Table
from sqlmine.engines.duckdb.files import in_memory
from sqlmine.engines.duckdb.objects import DuckDBObjects
from sqlmine.engines.duckdb.resources import claimed
from sqlmine.engines.duckdb.settings import (
    OPTIMIZER_OFF,
    OPTIMIZER_ON,
    SQL_MEANING,
    SessionSettings,
    resetting,
    setting,
)
from sqlmine.engines.objects import inserting
from sqlmine.engines.spark.session import is_spark_frame
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.messages.wording import spell
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_query, identifier, typed
from sqlmine.sql.users import files_named_in, users_sql

ROW_GROUP = 122_880  # DuckDB gives each of these to one thread
VECTOR = 2048
DEFAULT_ARRAY_BITS = 12
MOST_SLOTS = 2**23 - 2
MEMORY_PER_SLOT = 60  # bytes: up to 18, in under a third of the memory

MINING_SETTINGS = {"preserve_insertion_order": False, "enable_progress_bar": False}
# Types that pass through Arrow unharmed, whatever its settings. Any other travels as text.
ARROW_TYPES = re.compile(r"(U?BIGINT|INTEGER|DOUBLE|VARCHAR)(\[\])?")
HINTS = {
    "Referenced column": "Text goes in 'single quotes'.",
    "field format": "Write a date as '2024-07-01', however the data spell it.",
}


class DuckDBEngine(Engine):
    name = "DuckDB"
    can = Abilities()

    def __init__(
        self,
        opened: AbstractContextManager[duckdb.DuckDBPyConnection],
        *,
        read_only: bool,
        resources: Mapping[str, object],
    ) -> None:
        """`opened` gives the connection, and is left when the engine closes."""
        self._closing = ExitStack()
        self.connection = connection = self._closing.enter_context(opened)
        super().__init__(connection)
        self._read_only = read_only
        self._settings = SessionSettings(self._run)
        self._is_callers_transaction = self._is_own_transaction = False
        try:
            with self._lock, self.explained_errors():
                for name, value in resources.items():
                    self._closing.enter_context(claimed(connection, name, value))
        except BaseException:
            self.close()
            raise

    @classmethod
    def alone(cls, connection: duckdb.DuckDBPyConnection | None = None) -> Self:
        """On a connection of its own, by default in memory."""
        return cls(connection or in_memory(), read_only=False, resources={})

    def rows(self, select: Sql) -> list[tuple[Any, ...]]:
        with self.session():
            return self._run(select)

    def named_rows(self, select: Sql) -> tuple[list[str], list[tuple[Any, ...]]]:
        with self.session(), self.explained_errors():
            answer = self.connection.execute(select.text)
            return [name for name, *_ in answer.description], answer.fetchall()

    def stream(self, select: Sql) -> Iterator[tuple[Any, ...]]:
        with self.explained_errors():
            self.connection.execute(select.text)
            while batch := self.connection.fetchmany(VECTOR):
                yield from batch

    @contextmanager
    def sent_to(self, target: Engine, select: Sql) -> Iterator[Sql]:
        types = self.columns(select)
        untyped = {name: "VARCHAR" for name in types if not ARROW_TYPES.fullmatch(types[name])}
        sent = bind("engines/as_types", rows=select, columns=typed(types | untyped))
        with self.session():
            with self.explained_errors():
                stream = _ArrowStream(self.connection.sql(sent.text))
            with target.registered(stream) as rows:
                yield bind("engines/as_types", rows=rows, columns=typed(types))

    def execute(self, *statements: Sql) -> None:
        if statements:
            self.rows(Sql(";\n".join(statement.text for statement in statements)))

    def columns(self, relation: Sql) -> dict[str, str]:
        select = as_query(relation)
        with self.session():
            if self._is_callers_transaction:
                self._require_plan(select)
            return self._described(select)

    def objects(self) -> DuckDBObjects:
        return DuckDBObjects(self, self._read_only)

    def files(self, texts: Iterable[str]) -> list[str]:
        databases = self.rows(Sql("SELECT path FROM duckdb_databases() WHERE path IS NOT NULL"))
        reached, unreached = (
            [*texts, *self.sql_read],
            self.rows(bind("engines/duckdb/definitions")),
        )
        for text in reached:  # it grows by the views, macros and variables that it mentions
            mentioned = [row for row in unreached if row[0].casefold() in text.casefold()]
            reached += [definition for _, definition in mentioned]
            unreached = [row for row in unreached if row not in mentioned]
        return [
            *(path + ending for (path,) in databases for ending in ("", ".wal")),
            *(name for text in reached for name in files_named_in(text)),
        ]

    def users_sql(self, text: str, what: str) -> Sql:
        checked = users_sql(text, what, "duckdb")
        self._note_read(text)
        return checked

    def in_own_dialect(self, select: Sql) -> str:
        return select.text

    def parquet(self, pattern: str) -> AbstractContextManager[Sql | None]:
        files = [glob.escape(str(path.absolute())) for path in matching_files(pattern)]
        reader = bind_text("read_parquet([$files], union_by_name = true)", files=files)
        return nullcontext(reader if files else None)

    def on_duckdb(self, select: Sql) -> AbstractContextManager[tuple[Engine, Sql]]:
        return nullcontext((self, select))

    @contextmanager
    def registered(self, frame: object) -> Iterator[Sql]:
        if is_spark_frame(frame):
            raise SqlmineError("To mine a Spark DataFrame, connect to its session: connect(spark).")
        name = f"_sqlmine_{secrets.token_hex(3)}_frame"
        if any(getattr(getattr(frame, "index", None), "names", [])):  # pandas keeps ids there
            frame = frame.reset_index()  # type: ignore[attr-defined]
        if hasattr(getattr(frame, "sparse", None), "to_dense"):  # as mlxtend's encoder makes them
            frame = frame.sparse.to_dense()  # type: ignore[attr-defined]
        if isinstance(frame, duckdb.DuckDBPyRelation):
            self._note_read(frame.sql_query())
        if hasattr(frame, "read_next_batch"):  # a stream can be read only once
            frame = frame.read_all()  # type: ignore[attr-defined]
        try:
            self.connection.register(name, frame)
        except (duckdb.Error, ImportError) as error:
            if not hasattr(frame, "__arrow_c_stream__"):
                raise SqlmineError(
                    f"A source is a table name, a file, a relation or a data frame, not this "
                    f"{type(frame).__name__}."
                ) from error
            self.connection.register(name, _ArrowStream(frame))
        try:
            yield identifier(name)
        finally:
            with suppress(duckdb.Error):  # in an aborted transaction, its rollback does this
                self.connection.unregister(name)

    def _frame(self, select: Sql, library: FrameLibrary) -> Any:
        fetch = {"pandas": "df", "polars": "pl", "pyarrow": "to_arrow_table"}[library]
        with self.session(), self.explained_errors():
            return getattr(self.connection.sql(select.text), fetch)()

    @contextmanager
    def transaction(self) -> Iterator[bool]:
        with self.session():
            if self._is_callers_transaction or self._is_own_transaction:
                yield self._is_own_transaction
                return
            self._is_own_transaction = True
            try:
                self.execute(Sql("BEGIN"))
                yield True
                self.execute(Sql("COMMIT"))
            except BaseException:
                with suppress(SqlmineError):  # a failed COMMIT has rolled back already
                    self.execute(Sql("ROLLBACK"))
                raise
            finally:
                self._is_own_transaction = False

    def tuned(self) -> AbstractContextManager[None]:
        self.threads = self.value(Sql("SELECT current_setting('threads')"))
        # An error aborts the caller's transaction, and then no setting could be put back.
        return self._settings.preferred({} if self._is_callers_transaction else MINING_SETTINGS)

    def in_order(self) -> AbstractContextManager[None]:
        return self._settings.preferred({"preserve_insertion_order": True})

    def users_settings(self) -> AbstractContextManager[None] | None:
        return self._settings.as_the_user_has_them() if self._settings.overrides_the_user else None

    def script_settings(self) -> tuple[list[Sql], list[Sql]]:
        settings = SQL_MEANING | {"preserve_insertion_order": False}
        return [setting(*each) for each in settings.items()], list(map(resetting, settings))

    def rehearse(self, relation: Sql) -> None:
        if self._is_callers_transaction:
            # Another connection may not see the tables that a condition on the file refers to.
            with (
                self.explained_errors(),
                suppress(duckdb.CatalogException),
                self.connection.cursor() as aside,
            ):
                aside.execute(
                    bind_text("SELECT max(hash(rows)) FROM rows", rows=relation).text
                ).fetchall()

    def create_scratch(
        self, name: str, select: Sql, slots: int, as_written: bool
    ) -> tuple[Table, list[Sql]]:
        table = identifier(name)
        create = bind_text("CREATE TEMP TABLE $table AS\n$select", table=table, select=select)
        script, array = [create], {}
        if (bits := (slots + 1).bit_length()) > DEFAULT_ARRAY_BITS:
            array = {"perfect_ht_threshold": bits}
            script = [
                setting("perfect_ht_threshold", bits),
                create,
                resetting("perfect_ht_threshold"),
            ]
        elif as_written:
            script = [OPTIMIZER_OFF, create, OPTIMIZER_ON]

        @contextmanager
        def planning() -> Iterator[None]:
            with self._settings.optimizer(is_on=not as_written), self._settings.preferred(array):
                yield

        try:
            if self._is_callers_transaction and (as_written or array):
                return Table(table.text, self._planned_apart(table, select, planning())), script
            with planning():
                return Table(table.text, self.value(create)), script
        except KeyboardInterrupt, SqlmineError:  # it may have come after the table was made
            self.drop_scratch([Table(table.text, 0)])
            raise

    def as_written(self) -> AbstractContextManager[None]:
        if self._is_callers_transaction:
            return nullcontext()
        return self._settings.optimizer(is_on=False)

    def _planned_apart(
        self, table: Sql, select: Sql, planning: AbstractContextManager[None]
    ) -> int:
        """The settings go back before the query runs, as an aborted transaction would refuse that."""
        columns = typed(self._described(select))
        self.execute(
            bind(
                "engines/duckdb/create_empty_table", name=table, is_temporary=True, columns=columns
            )
        )
        with planning:  # one name for all, as a failure would leave it behind
            self.execute(bind_text("PREPARE _sqlmine AS $insert", insert=inserting(table, select)))
        rows = self.value(Sql("EXECUTE _sqlmine"))
        self.execute(Sql("DEALLOCATE _sqlmine"))
        return int(rows)

    def most_slots(self) -> int:
        """Each thread has an array of its own, and arrays cannot spill."""
        # No limit shows as thousands of PiB.
        limit = "regexp_replace(current_setting('memory_limit'), '.* PiB', '1 TiB')"
        memory = self.value(Sql(f"SELECT parse_formatted_bytes({limit})"))
        return int(min(MOST_SLOTS, memory // (MEMORY_PER_SLOT * self.threads)))

    def drop_scratch(self, tables: list[Table]) -> None:
        drops = [bind_text("DROP TABLE IF EXISTS temp.$table", table=table) for table in tables]
        with suppress(SqlmineError):  # in an aborted transaction, its rollback drops them
            self.execute(*drops)

    def spread(self, relation: Sql, rows: int) -> Sql:
        if self.threads == 1 or (rows and not VECTOR < rows < 2 * self.threads * ROW_GROUP):
            return relation
        return bind("engines/duckdb/spread", few_rows=relation)

    def _disconnect(self) -> None:
        self._settings.settle()
        self._closing.close()

    @contextmanager
    def explained_errors(self) -> Iterator[None]:
        try:
            yield
        except duckdb.InterruptException:
            raise KeyboardInterrupt from None
        except RuntimeError as error:
            if "interrupted" not in str(error):
                raise
            self.connection.interrupt()  # the worker threads are still running
            raise KeyboardInterrupt from None
        except duckdb.OutOfMemoryException as error:
            raise SqlmineError(
                f"The engine ran out of memory or of disk to spill to; nothing was changed. Raise "
                f"{spell('memory_limit')} or {spell('min_support')}, or lower {spell('threads')}. "
                f"It said: {_gist(error).splitlines()[0]}"
            ) from error
        except duckdb.Error as error:
            raise _explained(_gist(error)) from error

    def _described(self, select: Sql) -> dict[str, str]:
        described = self.rows(bind_text("DESCRIBE $select", select=select))
        return {name: type_name for name, type_name, *_ in described}

    def _note_read(self, text: str) -> None:
        self.sql_read.add(text)
        self.files_read.update(files_named_in(text))  # now, as the working folder may change

    def _run(self, statement: Sql) -> list[tuple[Any, ...]]:
        with self.explained_errors():
            return self.connection.execute(statement.text).fetchall()

    @contextmanager
    def _standard_settings(self) -> Iterator[None]:
        # A nested BEGIN would abort the caller's transaction, so compare transaction ids.
        first, second = (self._run(Sql("SELECT txid_current()")) for _ in range(2))
        self._is_callers_transaction = first == second
        with self._settings.open():
            yield

    def _require_plan(self, select: Sql) -> None:
        for kind, message in self.rows(bind("engines/duckdb/planning_error", select=select.text)):
            if kind != "not implemented" and "serializ" not in message.lower():  # it was planned
                raise _explained(message)


class _ArrowStream:
    """Any Arrow source: a relation of another connection, or a Polars frame without pyarrow."""

    def __init__(self, source: Any) -> None:
        self.__arrow_c_stream__ = source.__arrow_c_stream__


def _gist(error: Exception) -> str:
    """The engine's message, without its excerpt of our SQL."""
    return re.split(r"\n+LINE \d+:", str(error))[0].strip().removeprefix("Invalid Input Error: ")


def _explained(message: str) -> SqlmineError:
    return SqlmineError(
        "\n".join([message, *(HINTS[cause] for cause in HINTS if cause in message)])
    )
