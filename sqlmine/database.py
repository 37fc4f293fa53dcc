"""The connection to a database, and the verbs that make and manage results."""

from os import PathLike
from typing import TYPE_CHECKING, Any, Self

import duckdb

from sqlmine.analysis.answer import LazyTable
from sqlmine.analysis.comparison import comparison_of_run
from sqlmine.analysis.profiling import Profile, profile
from sqlmine.engines.base import Engine
from sqlmine.engines.opening import open_engine
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.messages.wording import spell
from sqlmine.miners import APRIORI, GRI, LAGGED, MINERS, NEGATIVE, Miner
from sqlmine.options.declaring import takes
from sqlmine.options.mining import (
    UNSTORED,
    Connecting,
    Inducing,
    Lagging,
    Mining,
    Negatives,
    Reading,
)
from sqlmine.presentation.progress import progress
from sqlmine.result import Result
from sqlmine.sources.origins import open_origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sql.text import Sql
from sqlmine.store.catalog import Catalog, writing
from sqlmine.store.naming import Naming
from sqlmine.store.record import PUBLISHED, Record
from sqlmine.store.storing import describe, kept_relations, store
from sqlmine.store.writer import ResultWriter

if TYPE_CHECKING:
    from pyspark.sql import SparkSession


def connect(
    database: "str | PathLike[str] | duckdb.DuckDBPyConnection | SparkSession | None" = None,
    *,
    threads: int | None = None,
    memory_limit: str | None = None,
    read_only: bool = False,
) -> "Database":
    """Open a DuckDB file, a database in memory (no argument) or a Spark Connect address
    (`sc://host:port`); or borrow an open connection or a SparkSession.
    """
    settings = Connecting(threads=threads, memory_limit=memory_limit, read_only=read_only)
    return Database(open_engine(database, settings))


class Database:
    """Threads may share one, and its results. They take turns on its connection."""

    def __init__(self, engine: Engine, *, only_prints: bool = False) -> None:
        """A fleeting result is only printed, once: it needs just its rules, and no copy of a file."""
        self._engine = engine
        self._only_prints = only_prints

    @takes(Mining)
    def mine(self, settings: Mining) -> Result:
        """Find association rules, and publish them as views."""
        return self._run(APRIORI, settings)

    @takes(Negatives)
    def negatives(self, settings: Negatives) -> Result:
        """Find rules `A => not B`: frequent items that meet far less often than chance predicts."""
        self._engine.require_duckdb("negatives")
        return self._run(NEGATIVE, settings)

    @takes(Inducing)
    def gri(self, settings: Inducing) -> Result:
        """Find the rules, with numeric cuts, that say most about a target column."""
        self._engine.require_duckdb("gri")
        return self._run(GRI, settings)

    @takes(Lagging)
    def lags(self, settings: Lagging) -> Result:
        """Find rules across time: A now, B some steps later."""
        self._engine.require_duckdb("lags")
        return self._run(LAGGED, settings)

    @takes(Reading)
    def profile(self, settings: Reading) -> Profile:
        """Describe a source's transactions, and what several supports would yield."""
        self._engine.require_duckdb("profile")
        with (
            self._engine.session(),
            open_origin(self._engine, settings) as origin,
            progress() as report,
            self._engine.workspace(report) as work,
        ):
            with self._engine.in_order():
                data = read_transactions(work, origin, settings)
            return profile(work, data)

    def result(self, name: str) -> Result:
        """A stored result."""
        return Result(self._engine, self._catalog().get(name).name)

    def results(self) -> LazyTable:
        """List the stored results."""
        shown = ["name", "kind", "source", "transactions", "is_materialized", "mined_at"]
        select = self._catalog().listing().select
        order = [Sql("name"), Sql("schema_name")]
        return LazyTable(self._engine, select, order, "result", shown_columns=shown)

    def refresh(self, name: str, source: object = None) -> Result:
        """Mine a result again: its stored settings on today's data."""
        record = self._catalog().get(name)
        settings = {**record.settings, "name": record.name, "materialize": record.is_materialized}
        origin = record.details.origin
        for option in (option for option, value in settings.items() if value == UNSTORED):
            raise SqlmineError(f"{spell(option)} was a data frame, so mine {name!r} again instead.")
        if origin == PUBLISHED:
            raise SqlmineError(
                "This is a published copy. Refresh the original, and publish it again."
            )
        is_here = origin == "file" and not self._engine.is_distributed
        if source is None and (
            origin == "frame" or (is_here and not matching_files(record.source))
        ):
            raise SqlmineError(
                f"The source of {record.name!r}, {record.source}, is not there to read again. "
                f"Give it with {spell('source')}."
            )
        miner = MINERS[record.kind]
        source_option = record.source_option() if source is None else {"source": source}
        return self._run(miner, miner.options(**source_option, **settings), record)

    def drop(self, name: str) -> None:
        """Remove a result, with its views."""
        with writing(self._engine) as catalog:
            ResultWriter(catalog).drop(catalog.get(name))

    def close(self) -> None:
        """Close a connection that sqlmine opened; give a borrowed one its settings back."""
        self._engine.close()

    def _catalog(self) -> Catalog:
        with self._engine.snapshot():
            return Catalog(self._engine)

    def _run(self, miner: Miner, settings: Any, refreshed: Record | None = None) -> Result:
        engine = self._engine
        styles = refreshed.details.styles.for_refresh() if refreshed else None
        is_compared = refreshed is not None and "comparison" in refreshed.details.views
        views = ["rules"] if self._only_prints else miner.views + ["comparison"] * is_compared
        with (
            engine.session(),
            progress() as report,
            open_origin(engine, settings, styles) as origin,
        ):
            stem = origin.default_name + miner.suffix
            naming = Naming(
                settings.name, stem, miner.kind, origin, settings, views, settings.materialize
            )
            with engine.snapshot():  # a name that cannot be used is refused before the work
                naming.choose(catalog := Catalog(engine))
            with engine.workspace(report) as work:
                with engine.in_order():
                    data = miner.read(work, origin, settings)
                if origin.is_kept:  # the script will start from the transactions that are kept
                    work.script.clear()
                with work.scripted_settings():
                    findings = miner.mine(work, data, settings)
                record = describe(catalog, naming, data, findings, settings.stored())
                found = dict(findings.tables)
                if is_compared:
                    found["comparison"] = comparison_of_run(work, record, findings.tables, data)
                kept = {} if self._only_prints else kept_relations(origin, data)
                return Result(engine, store(work, naming, record, found, kept))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
