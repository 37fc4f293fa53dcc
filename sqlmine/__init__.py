"""Association rules mined inside DuckDB. Start with `sqlmine.connect`."""

from importlib import import_module
from typing import Any

from sqlmine.errors import SqlmineError, TooLargeError

__all__ = ["Database", "LazyTable", "Result", "SqlmineError", "TooLargeError", "connect"]

# Loaded on first use, so that `sqlmine --help` does not wait for the engine.
_HOMES = {
    "connect": "sqlmine.database",
    "Database": "sqlmine.database",
    "LazyTable": "sqlmine.table",
    "Result": "sqlmine.result",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sqlmine' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
