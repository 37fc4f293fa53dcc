"""The engine for whatever a user connects to."""

from contextlib import AbstractContextManager, nullcontext
from os import PathLike
from pathlib import Path

import duckdb

from sqlmine.engines.base import Engine
from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.engines.duckdb.files import in_memory, open_file
from sqlmine.engines.spark.session import is_spark
from sqlmine.errors import SqlmineError
from sqlmine.files.scratch import sweep
from sqlmine.messages.wording import spell
from sqlmine.options.connecting import Connecting
lazy from sqlmine.engines.spark.engine import SparkEngine


def open_engine(database: object, options: Connecting) -> Engine:
    settings = options.given()
    read_only = settings.pop("read_only")
    sweep()
    if is_spark(database):
        for name in settings:
            raise SqlmineError(f"{spell(name)} is for DuckDB. Spark takes its own settings.")
        return SparkEngine(database, read_only=read_only)
    if isinstance(database, duckdb.DuckDBPyConnection):
        return DuckDBEngine(nullcontext(database), read_only=read_only, resources=settings)
    opened: AbstractContextManager[duckdb.DuckDBPyConnection]
    if database is None or database == ":memory:":
        opened = in_memory()
    elif isinstance(database, str | PathLike):
        opened = open_file(Path(database), read_only=read_only)
    else:
        raise SqlmineError(
            f"Connect to a path, a connection or a SparkSession, not a {type(database).__name__}."
        )
    return DuckDBEngine(opened, read_only=read_only, resources=settings)
