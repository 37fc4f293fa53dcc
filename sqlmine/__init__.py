"""Association rules mined inside DuckDB. Start with `sqlmine.connect`."""

from sqlmine.errors import SqlmineError, TooLargeError

# Loaded on first use, so that `sqlmine --help` does not wait for the engine.
lazy from sqlmine.database import Database, connect
lazy from sqlmine.result import Result
lazy from sqlmine.table import LazyTable

__all__ = ["Database", "LazyTable", "Result", "SqlmineError", "TooLargeError", "connect"]
