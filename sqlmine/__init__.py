"""Association rules mined inside DuckDB. Start with `sqlmine.connect`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlmine.errors import SqlmineError, TooLargeError

if TYPE_CHECKING:
    from sqlmine.analysis.answer import LazyTable
    from sqlmine.database import Database, connect
    from sqlmine.result import Result

__all__ = ["Database", "LazyTable", "Result", "SqlmineError", "TooLargeError", "connect"]

# Loaded on first use, so that `sqlmine --help` does not wait for the engine.
_HOMES = {
    "connect": "sqlmine.database",
    "Database": "sqlmine.database",
    "LazyTable": "sqlmine.analysis.answer",
    "Result": "sqlmine.result",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sqlmine' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
