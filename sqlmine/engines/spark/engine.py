"""Running SQL in a Spark session, classic or Connect."""

import re
import secrets
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from importlib import import_module
from typing import Any

from sqlmine.engines.abilities import Abilities
from sqlmine.engines.base import Engine, FrameLibrary, Table
from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.engines.spark.dialect import Translation, duckdb_type, translate, verbatim
from sqlmine.engines.spark.objects import SparkObjects
from sqlmine.engines.spark.scratch import (
    MOST_SLOTS,
    PARTITION_ROWS,
    SPREAD_ROWS,
    Scratch,
    array_settings,
    settings_for,
)
from sqlmine.engines.spark.session import (
    explained_errors,
    release,
    remote_session,
    require_supported,
)
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import located, matching_files
from sqlmine.messages.mistakes import optional
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, as_query, identifier
from sqlmine.sql.users import name_parts, users_sql

MINING_SETTINGS = {
    # A join may then use a partitioning by only some of its keys.
    "spark.sql.requireAllClusterKeysForCoPartition": "false",
    "spark.sql.constraintPropagation.enabled": "false",
}


class SparkEngine(Engine):
    name = "Spark"
    can = Abilities(
        verbs={
            *("mine", "rules", "itemsets", "findings", "recommend"),
            *("explain", "plot", "report", "publish"),
        },
        layouts={"long", "baskets"},
        kernel="cluster",
        local_sources=False,
        bins=False,
        lists_in_text=False,
        nested_rows=False,
        scripts=False,
        temporary_results=False,
        roll_back=False,
        recursion=False,
        shared_queries=False,
        ordered_rows=False,
        unsized_joins=False,
        quick_labels=False,
        scales_out=True,
    )

    def __init__(self, session_or_address: Any, *, read_only: bool) -> None:
        self.spark, self._stop = session_or_address, None
        if isinstance(session_or_address, str):
            self.spark = remote_session(session_or_address)
            # A client that is still open when Python exits can hang it.
            self._stop = weakref.finalize(self, self.spark.stop)
        super().__init__(self.spark)
        self._read_only = read_only
        self._scratch: dict[str, Scratch] = {}
        with explained_errors():
            require_supported(self.spark)

    def rows(self, select: Sql) -> list[tuple[Any, ...]]:
        return self.named_rows(select)[1]

    def named_rows(self, select: Sql) -> tuple[list[str], list[tuple[Any, ...]]]:
        with self._planned(select) as frame:
            return frame.columns, list(map(tuple, frame.collect()))

    def stream(self, select: Sql) -> Iterator[tuple[Any, ...]]:
        with self._planned(select) as frame:
            yield from map(tuple, frame.toLocalIterator())

    def execute(self, *statements: Sql) -> None:
        for statement in statements:
            self.rows(statement)

    def columns(self, relation: Sql) -> dict[str, str]:
        select = self.in_own_dialect(as_query(relation))
        with explained_errors():
            return {name: duckdb_type(each) for name, each in self.spark.sql(select).dtypes}

    def _frame(self, select: Sql, library: FrameLibrary) -> Any:
        with self._planned(select) as frame:
            optional("pyarrow", "spark")
            table = frame.toArrow()
        if library == "polars":
            return import_module("polars").from_arrow(table)
        return table.to_pandas() if library == "pandas" else table

    @contextmanager
    def on_duckdb(self, select: Sql) -> Iterator[tuple[Engine, Sql]]:
        with DuckDBEngine.alone() as here, self.sent_to(here, select) as rows:
            yield here, as_query(rows)

    def sent_to(self, target: Engine, select: Sql) -> AbstractContextManager[Sql]:
        return target.registered(self.frame(select, "pyarrow"))

    def objects(self) -> SparkObjects:
        return SparkObjects(self.spark, self._read_only, self.in_own_dialect)

    def files(self, texts: Iterable[str]) -> list[str]:
        return []

    def users_sql(self, text: str, what: str) -> Sql:
        return verbatim(users_sql(text, what, "spark"))

    def in_own_dialect(self, select: Sql) -> str:
        return self._translated(select).text

    @contextmanager
    def parquet(self, pattern: str) -> Iterator[Sql | None]:
        paths = _hadoop_paths(pattern)
        try:
            with explained_errors():
                frame = self.spark.read.parquet(*paths, mergeSchema=True)
                frame.columns  # noqa: B018 (Connect looks for the files only now)
        except SqlmineError as error:
            if "PATH_NOT_FOUND" not in str(error):
                raise SqlmineError(f"Spark cannot read {pattern} as Parquet: {error}") from error
            yield None
            return
        with self.registered(frame) as relation:
            yield relation

    @contextmanager
    def registered(self, frame: Any) -> Iterator[Sql]:
        name = f"_sqlmine_{secrets.token_hex(3)}_frame"
        with explained_errors():
            if not hasattr(frame, "sparkSession"):
                frame = self.spark.createDataFrame(frame)
            frame.createTempView(name)
        try:
            yield identifier(name)
        finally:
            with suppress(SqlmineError), explained_errors():
                frame.sparkSession.catalog.dropTempView(name)

    def transaction(self) -> AbstractContextManager[bool]:
        return nullcontext(False)

    def tuned(self) -> AbstractContextManager[None]:
        # Spark divides a range among as many tasks as can run at once.
        self.threads = self.value(
            Sql(
                "SELECT max(task) + 1 FROM (SELECT spark_partition_id() AS task "
                "FROM verbatim('(SELECT * FROM range(100000))'))"
            )
        )
        return self._changed(MINING_SETTINGS)

    def create_scratch(
        self, name: str, select: Sql, slots: int, as_written: bool
    ) -> tuple[Table, list[Sql]]:
        translation = self._translated(select)
        inputs = map(self._scratch.get, translation.tables)
        factors = sum(each.factors if each else 1 for each in inputs)
        settings = array_settings(slots) if slots else {}
        with self._changed(settings), self._running(translation) as planned:
            self._scratch[name] = scratch = Scratch.of(planned, factors)
            scratch.frame.createTempView(name)
        return Table(identifier(name).text, scratch.rows), []

    def most_slots(self) -> int:
        return MOST_SLOTS

    def drop_scratch(self, tables: list[Table]) -> None:
        for [name] in (name_parts(table.text) for table in tables):
            with suppress(SqlmineError), explained_errors():
                release(self._scratch.pop(name).frame)
                self.spark.catalog.dropTempView(name)

    def spread(self, relation: Sql, rows: int) -> Sql:
        if rows and not SPREAD_ROWS < rows < self.threads * PARTITION_ROWS:
            return relation
        return bind_text(
            "SELECT * FROM few_rows ORDER BY round_robin($tasks)",
            few_rows=relation,
            tasks=self.threads,
        )

    def _standard_settings(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _disconnect(self) -> None:
        if self._stop:
            self._stop()

    def _translated(self, select: Sql) -> Translation:
        return translate(
            select, [name for name, each in self._scratch.items() if each.can_be_broadcast]
        )

    def _planned(self, select: Sql) -> AbstractContextManager[Any]:
        return self._running(self._translated(select))

    @contextmanager
    def _running(self, translation: Translation) -> Iterator[Any]:
        """The query as a DataFrame, with settings that suit the size of its tables."""
        settings = {}
        if translation.tables and set(translation.tables) <= self._scratch.keys():
            tables = [self._scratch[name] for name in translation.tables]
            settings = settings_for(tables, self.threads, is_spread=translation.is_spread)
        with self.session(), self._changed(settings), explained_errors():
            yield self.spark.sql(translation.text)

    @contextmanager
    def _changed(self, settings: Mapping[str, str]) -> Iterator[None]:
        """Other settings for a while. They are only for speed, so a platform may refuse them."""
        conf, before = self.spark.conf, {}
        try:
            for name, value in settings.items():
                with suppress(SqlmineError), explained_errors():
                    before[name] = conf.get(name, None)
                    conf.set(name, value)
            yield
        finally:
            for name, value in before.items():
                with suppress(SqlmineError), explained_errors():
                    if value is None:
                        conf.unset(name)
                    else:
                        conf.set(name, value)


def _hadoop_paths(pattern: str) -> list[str]:
    """Hadoop's globs are not Python's, so files that are here are named one by one."""
    if files := matching_files(pattern):
        return [re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", str(file.absolute())) for file in files]
    if "**" in pattern:
        raise SqlmineError("Spark reads ** as *. Name the folder, or write a * for each level.")
    return [located(pattern)]
