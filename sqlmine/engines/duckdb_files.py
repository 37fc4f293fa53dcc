"""Opening a DuckDB file."""

import re
from pathlib import Path

import duckdb

from sqlmine.errors import SqlmineError

# BI tools lag behind DuckDB, so new files are written in a format that they read.
OLDEST_READER = "v1.4.0"


def open_file(path: Path, *, read_only: bool) -> duckdb.DuckDBPyConnection:
    path = path.expanduser().absolute()
    if read_only and not path.exists():
        raise SqlmineError(f"There is no database file {str(path)!r}.")
    try:
        if not path.exists():
            # Closed again, as one process cannot open a file under two configurations.
            config = {"storage_compatibility_version": OLDEST_READER}
            duckdb.connect(f"duckdb:{path}", config=dict(config)).close()
        elif path.suffix != ".duckdb":
            _require_native(path)
        return duckdb.connect(path, read_only=read_only)
    except duckdb.Error as error:
        raise SqlmineError(_why_not(path, error)) from error


def _require_native(path: Path) -> None:
    """Unless told the type, DuckDB opens a CSV file too, as a database that is never saved."""
    try:
        duckdb.connect(f"duckdb:{path}", read_only=True).close()
    except duckdb.Error as error:
        if "already attached" not in str(error):
            raise


def _why_not(path: Path, error: Exception) -> str:
    if holder := re.search(r"lock is held in (.+?) \(PID (\d+)\)", str(error)):
        return (
            f"{str(path)!r} is open in another program: {holder[1]} (process {holder[2]}). "
            "Close it there, or disconnect the BI tool, and try again."
        )
    if path.is_dir() or "not a valid DuckDB" in str(error):
        return f"{str(path)!r} is not a DuckDB database file."
    return f"Cannot open {str(path)!r}: {error}"
