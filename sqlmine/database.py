"""The connection to a database, and the verbs that make and manage results."""

from os import PathLike
from typing import TYPE_CHECKING, Self

import duckdb

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.comparison import comparison_of_run
from sqlmine.analysis.profiling import profile
from sqlmine.engines.base import Engine
from sqlmine.engines.opening import open_engine
from sqlmine.engines.workspace import open_workspace
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.messages.wording import spell
from sqlmine.miners import MINERS, Miner
from sqlmine.options.connecting import Connecting
from sqlmine.options.mining import UNSTORED, MinerOptions
from sqlmine.options.reading import Reading
from sqlmine.options.signatures import takes
from sqlmine.presentation.progress import progress
from sqlmine.profile import Profile
from sqlmine.result import Result
from sqlmine.rows import ResultEntry
from sqlmine.sources.origins import open_origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sql.text import Sql
from sqlmine.store.catalog import Catalog, writing
from sqlmine.store.naming import Naming
from sqlmine.store.record import PUBLISHED, Record
from sqlmine.store.storing import describe, kept_relations, store
from sqlmine.store.writer import ResultWriter
from sqlmine.table import LazyTable

if TYPE_CHECKING:
    from pyspark.sql import SparkSession


def connect(
    database: "str | PathLike[str] | duckdb.DuckDBPyConnection | SparkSession | None" = None,  # noqa: UP037 (help() would need PySpark)
    *,
    threads: int | None = None,
    memory_limit: str | None = None,
    read_only: bool = False,
) -> Database:
    """Open a DuckDB file, a database in memory (no argument) or a Spark Connect address
    (`sc://host:port`); or borrow an open connection or a SparkSession.
    """
    options = Connecting.of(threads=threads, memory_limit=memory_limit, read_only=read_only)
    return Database(open_engine(database, options))


class Database:
    """It has a method for each miner too, such as `mine`.

    Threads may share one, and its results. They take turns on its connection.
    """

    def __init__(self, engine: Engine, *, only_prints: bool = False) -> None:
        """A result that is only printed, once, needs just its rules, and no copy of a file."""
        self._engine = engine
        self._only_prints = only_prints

    @takes(Reading)
    def profile(self, reading: Reading) -> Profile:
        """Describe a source's transactions, and what several supports would yield."""
        engine = self._engine
        engine.require_verb("profile")
        with engine.session(), progress() as report, open_workspace(engine, report) as work:
            with engine.in_order():
                data = read_transactions(work, work.hold(open_origin(work, reading)), reading)
                data.notes.insert(1, data.example(engine))
            return Profile(profile(work, data))

    def result(self, name: str) -> Result:
        """A stored result."""
        return Result(self._engine, self._catalog().get(name).name)

    def results(self) -> LazyTable[ResultEntry]:
        """List the stored results."""
        shown = ["name", "kind", "source", "transactions", "is_materialized", "mined_at"]
        select = self._catalog().listing()
        order = [Sql("name"), Sql("schema_name")]
        return LazyTable(Answer(self._engine, select, order, "result", shown_columns=shown))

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
        is_here = origin == "file" and self._engine.can.local_sources
        if source is None and (
            origin == "frame" or (is_here and not matching_files(record.source))
        ):
            raise SqlmineError(
                f"The source of {record.name!r}, {record.source}, is not there to read again. "
                f"Give it with {spell('source')}."
            )
        source_option = record.source_option() if source is None else {"source": source}
        return self._run(record.miner, record.miner.options.of(**source_option, **settings), record)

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

    def _run(self, miner: Miner, options: MinerOptions, refreshed: Record | None = None) -> Result:
        """Read, mine, store."""
        engine, kind = self._engine, miner.kind
        engine.require_verb(miner.verb)
        styles = refreshed.details.styles.for_refresh() if refreshed else None
        is_compared = refreshed is not None and "comparison" in refreshed.details.views
        views = kind.views_on(engine) + ["comparison"] * is_compared
        with engine.session(), progress() as report, open_workspace(engine, report) as work:
            origin = work.hold(open_origin(work, options.reading, styles))
            naming = Naming(miner, options, origin, ["rules"] if self._only_prints else views)
            with engine.snapshot():  # a name that cannot be used is refused before the work
                naming.choose(catalog := Catalog(engine, work.objects))
            with engine.in_order():
                data = kind.read(work, origin, options)
                data.notes.insert(1, data.example(engine))
            if origin.is_kept:  # the script will start from the transactions that are kept
                work.script.clear()
            with work.scripted_settings():
                mined = kind.mine(work, data, options)
            record, tables = describe(catalog, naming, data, mined), dict(mined.tables)
            if is_compared:
                tables["comparison"] = comparison_of_run(work, record, mined.tables, data)
            kept = {} if self._only_prints else kept_relations(origin, data)
            return Result(engine, store(work, naming, record, tables, kept))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _add_verb(miner: Miner) -> None:
    def verb(self: Database, options: MinerOptions) -> Result:
        return self._run(miner, options)

    verb.__name__, verb.__qualname__ = miner.verb, f"Database.{miner.verb}"
    verb.__doc__ = miner.description
    setattr(Database, miner.verb, takes(miner.options)(verb))


for _miner in MINERS:
    _add_verb(_miner)
