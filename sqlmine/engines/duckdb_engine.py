"""Running SQL on a DuckDB connection."""

import glob
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

import duckdb

from sqlmine.engines.base import Engine, FrameLibrary, Table
from sqlmine.engines.duckdb_objects import DuckDBObjects
from sqlmine.errors import SqlmineError
from sqlmine.paths import matching_files
from sqlmine.sql import Sql, fragment, identifier, query, users_sql
from sqlmine.wording import spell

ROW_GROUP = 122_880  # DuckDB gives each of these to one thread
VECTOR = 2048
MOST_PARTS = 8  # each part scans the whole table
MOST_SLOTS = 2**23 - 2
MEMORY_PER_SLOT = 60  # bytes: up to 18, in under a third of the memory

MINING_SETTINGS = {
    "preserve_insertion_order": False,
    "enable_progress_bar": False,
}
# The mining queries are written as they should run. Optimizing them further takes longer than
# running most of them, and guesses the sizes of joins badly.
NEEDED_OPTIMIZERS = [
    "column_lifetime",
    "cte_inlining",
    "expression_rewriter",
    "filter_pushdown",
    "materialized_cte",
    "statistics_propagation",
    "top_n",
    "unused_columns",
]
# From DuckDB 2 on, even a misspelt column would abort the caller's transaction.
FORGIVING = (
    {}
    if duckdb.__version__.startswith("1.")
    else {"current_transaction_invalidation_policy": "SYNTACTIC_ERRORS_DO_NOT_INVALIDATE"}
)
HINTS = {
    "Referenced column": "Text goes in 'single quotes'.",
    "field format": "Write a date as '2024-07-01', however the data spell it.",
}


class DuckDBEngine(Engine):
    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        *,
        owned: bool,
        read_only: bool,
        settings: Mapping[str, object],
    ) -> None:
        self.connection = connection
        self._closing = ExitStack()
        self._read_only = read_only
        self._tuned = False
        self.answers = {}
        if owned:
            self._closing.callback(connection.close)
        try:
            self._closing.enter_context(self._changed(settings, "GLOBAL"))
        except BaseException:
            self.close()
            raise

    @classmethod
    def alone(cls, connection: duckdb.DuckDBPyConnection | None = None) -> Self:
        """On a connection of its own, by default in memory."""
        return cls(connection or duckdb.connect(), owned=True, read_only=False, settings={})

    def rows(self, select: Sql) -> list[tuple[Any, ...]]:
        with self.explained_errors():
            return self.connection.execute(select.text).fetchall()

    def named_rows(self, select: Sql) -> tuple[list[str], list[tuple[Any, ...]]]:
        with self.explained_errors():
            answer = self.connection.execute(select.text)
            return [name for name, *_ in answer.description], answer.fetchall()

    def stream(self, select: Sql) -> Iterator[tuple[Any, ...]]:
        with self.explained_errors():
            self.connection.execute(select.text)
            while batch := self.connection.fetchmany(VECTOR):
                yield from batch

    def copy_into(self, file: Path, schema: str, tables: Mapping[str, Sql]) -> None:
        if self._in_transaction():
            raise SqlmineError("A transaction cannot write to a second file. Commit it first.")
        alias = f"_sqlmine_{secrets.token_hex(3)}"
        self.execute(
            fragment("ATTACH $file AS $alias (READ_WRITE)", file=str(file), alias=identifier(alias))
        )
        try:
            self.execute(
                fragment("CREATE SCHEMA IF NOT EXISTS $schema", schema=identifier(alias, schema))
            )
            for name, rows in tables.items():
                copy = identifier(alias, schema, name)
                self.execute(
                    fragment("CREATE TABLE $copy AS SELECT * FROM $rows", copy=copy, rows=rows)
                )
        finally:
            self.execute(fragment("DETACH $alias", alias=identifier(alias)))

    def execute(self, *statements: Sql) -> None:
        if statements:
            self.rows(Sql(";\n".join(statement.text for statement in statements)))

    def columns(self, relation: Sql) -> dict[str, str]:
        describe = fragment("DESCRIBE SELECT * FROM $relation", relation=relation)
        joined = self._in_transaction()
        if joined:  # parse elsewhere, as a syntax error would abort it
            with self.explained_errors(), self.connection.cursor() as aside:
                aside.extract_statements(describe.text)
        with self._changed(FORGIVING if joined else {}, "GLOBAL"):
            described = self.rows(describe)
        return {name: type_name for name, type_name, *_ in described}

    def objects(self) -> DuckDBObjects:
        return DuckDBObjects(self, self._read_only)

    def files(self) -> list[Path]:
        return [
            Path(path) for (path,) in self.rows(Sql("SELECT path FROM duckdb_databases()")) if path
        ]

    def users_sql(self, text: str, what: str) -> Sql:
        return users_sql(text, what, "duckdb")

    def in_own_dialect(self, select: Sql) -> str:
        return select.text

    def parquet(self, pattern: str) -> AbstractContextManager[Sql | None]:
        files = [glob.escape(str(path.absolute())) for path in matching_files(pattern)]
        reader = fragment("read_parquet([$files], union_by_name = true)", files=files)
        return nullcontext(reader if files else None)

    def on_duckdb(self, select: Sql) -> AbstractContextManager[tuple[Engine, Sql]]:
        return nullcontext((self, select))

    @contextmanager
    def registered(self, frame: object) -> Iterator[Sql]:
        name = f"_sqlmine_{secrets.token_hex(3)}_frame"
        if any(getattr(getattr(frame, "index", None), "names", [])):  # pandas keeps ids there
            frame = frame.reset_index()  # type: ignore[attr-defined]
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

    def frame(self, select: Sql, library: FrameLibrary) -> Any:
        fetch = {"pandas": "df", "polars": "pl", "pyarrow": "to_arrow_table"}[library]
        with self.explained_errors():
            return getattr(self.connection.sql(select.text), fetch)()

    @contextmanager
    def transaction(self) -> Iterator[bool]:
        if self._in_transaction():
            yield False
            return
        try:
            self.execute(Sql("BEGIN"))
            yield True
            self.execute(Sql("COMMIT"))
        except BaseException:
            with suppress(SqlmineError):  # a failed COMMIT has rolled back already
                self.execute(Sql("ROLLBACK"))
            raise

    @contextmanager
    def tuned(self) -> Iterator[list[Sql]]:
        self.threads = self.value(Sql("SELECT current_setting('threads')"))
        # An error aborts the caller's transaction, and then no setting could be put back.
        self._tuned = not self._in_transaction()
        with self._changed(MINING_SETTINGS if self._tuned else {}, "SESSION") as (made, _):
            yield made

    def joins_as_written(self) -> AbstractContextManager[tuple[list[Sql], list[Sql]]]:
        others = self.rows(query("engines/other_optimizers", needed=NEEDED_OPTIMIZERS))
        settings = {"disabled_optimizers": ",".join(name for (name,) in others)}
        return self._changed(settings if self._tuned else {}, "GLOBAL")

    def create_scratch(self, name: str, select: Sql, slots: int) -> tuple[Table, list[Sql]]:
        table = identifier(name)
        create = fragment("CREATE TEMP TABLE $table AS\n$select", table=table, select=select)
        array = {"perfect_ht_threshold": (slots + 1).bit_length()} if slots and self._tuned else {}
        try:
            with self._changed(array, "SESSION") as (before, after):
                return Table(table.text, self.value(create)), [*before, create, *after]
        except KeyboardInterrupt:  # it may have come after the table was made
            self.drop_scratch([Table(table.text, 0)])
            raise

    def most_slots(self) -> int:
        """Each thread has an array of its own, and arrays cannot spill."""
        memory = self.value(Sql("SELECT parse_formatted_bytes(current_setting('memory_limit'))"))
        return int(min(MOST_SLOTS, memory // (MEMORY_PER_SLOT * self.threads)))

    def drop_scratch(self, tables: list[Table]) -> None:
        drops = [fragment("DROP TABLE IF EXISTS temp.$table", table=table) for table in tables]
        with suppress(SqlmineError):  # in an aborted transaction, its rollback drops them
            self.execute(*drops)

    def spread(self, table: Table) -> Sql:
        parts = min(self.threads, MOST_PARTS, table.rows // VECTOR)
        if parts < 2 or table.rows > 2 * parts * ROW_GROUP:
            return table
        return query("engines/spread", table=table, parts=range(parts), count=parts)

    def close(self) -> None:
        self.drop_scratch(list(self.answers))
        self.answers.clear()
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
            hint = "".join(f"\n{hint}" for cause, hint in HINTS.items() if cause in str(error))
            raise SqlmineError(_gist(error) + hint) from error

    def _in_transaction(self) -> bool:
        """A nested BEGIN would abort the caller's transaction, so compare transaction ids."""
        first, second = (self.value(Sql("SELECT txid_current()")) for _ in range(2))
        return bool(first == second)

    @contextmanager
    def _changed(
        self, settings: Mapping[str, object], scope: str
    ) -> Iterator[tuple[list[Sql], list[Sql]]]:
        """Other settings for a while. Yields the statements that change and that restore them."""

        def statements(values: Mapping[str, object]) -> list[Sql]:
            template = f"SET {scope} $name = $value"
            return [fragment(template, name=Sql(n), value=v) for n, v in values.items()]

        current = fragment("SELECT $names{current_setting(#), ...}", names=list(settings))
        before = dict(zip(settings, self.row(current), strict=True)) if settings else {}
        # If another thread has changed a setting in the same way, it will also restore it.
        differing = [name for name in settings if settings[name] != before[name]]
        change = statements({name: settings[name] for name in differing})
        restore = statements({name: _settable(before[name]) for name in differing})
        try:
            self.execute(*change)
            yield change, restore
        finally:
            self.execute(*restore)


class _ArrowStream:
    """Any Arrow source: a relation of another connection, or a Polars frame without pyarrow."""

    def __init__(self, source: Any) -> None:
        self.__arrow_c_stream__ = source.__arrow_c_stream__


def _gist(error: Exception) -> str:
    """The engine's message, without its excerpt of our SQL."""
    return re.split(r"\n+LINE \d+:", str(error))[0].strip().removeprefix("Invalid Input Error: ")


def _settable(shown: object) -> object:
    """DuckDB shows a size rounded down, and rounds down again when it is set to that."""
    return re.sub(r"^(\d+\.\d)( .iB)$", r"\g<1>02\2", shown) if isinstance(shown, str) else shown
