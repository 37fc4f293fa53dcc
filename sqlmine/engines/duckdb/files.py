"""Opening a DuckDB database, and clearing away what a killed process spilled from it."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import duckdb

from sqlmine.errors import SqlmineError
from sqlmine.files.scratch import annex, scratch_folder

# BI tools lag behind DuckDB, so new files are written in a format that they read.
OLDEST_READER = "v1.4.0"


@contextmanager
def in_memory() -> Iterator[duckdb.DuckDBPyConnection]:
    """It spills beneath the current folder, as is DuckDB's way: the temporary one may be in memory."""
    with ExitStack() as ending:
        config = {}
        with suppress(OSError):
            spill = annex(ending.enter_context(scratch_folder()), Path.cwd())
            config["temp_directory"] = str(spill)
        yield ending.enter_context(duckdb.connect(config=dict(config)))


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
        connection = duckdb.connect(path, read_only=read_only)
    except duckdb.Error as error:
        raise SqlmineError(_why_not(path, error)) from error
    if not read_only:
        _remove_old_spill(connection, Path(f"{path}.tmp"))
    return connection


def _remove_old_spill(connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
    """A writer is the only process with the file, so what it has not spilled is left over."""
    if folder.is_dir() and _is_idle(connection):
        with suppress(OSError):
            for file in folder.glob("duckdb_temp_*"):
                file.unlink()
            folder.rmdir()


def _is_idle(connection: duckdb.DuckDBPyConnection) -> bool:
    """Whether this is the database's only connection, and it holds nothing that could have spilled."""
    [(is_idle,)] = connection.execute(
        "SELECT (FROM duckdb_connection_count()) = 1 "
        "AND NOT EXISTS (FROM duckdb_memory() WHERE temporary_storage_bytes > 0)"
    ).fetchall()
    return bool(is_idle)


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
