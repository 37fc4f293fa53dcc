"""Writing a table to a file, whole or not at all."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmine.errors import SqlmineError
from sqlmine.presentation.formats import format_of
from sqlmine.presentation.interchange import write_borgelt, write_pmml, write_workbook
from sqlmine.results.lazy import LazyTable
from sqlmine.sql import Sql, fragment, identifier, query


def export(table: LazyTable, output: Path, format: str | None) -> None:
    write = WRITERS[format_of(output, format)]
    with replacing(output) as draft:
        write(table, draft)


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place once it is complete."""
    output = output.expanduser()
    is_stream = output.exists() and not (output.is_file() or output.is_dir())
    output = output if is_stream else output.resolve()
    try:
        with TemporaryDirectory(
            dir=None if is_stream else output.parent, prefix=".sqlmine-"
        ) as folder:
            draft = Path(folder, "draft")
            yield draft
            if is_stream:  # such as a pipe, which must stay one
                with draft.open("rb") as rows, output.open("wb") as stream:
                    shutil.copyfileobj(rows, stream)
            else:
                if output.is_file():
                    shutil.copymode(output, draft)
                draft.replace(output)
    except OSError as error:
        raise SqlmineError(f"Cannot write {str(output)!r}: {error.strerror}.") from error


def _copy(table: LazyTable, select: Sql, path: Path, options: str) -> None:
    statement = f"COPY ($select) TO $path ({options})"
    table.engine.execute(fragment(statement, select=select, path=str(path)))


def _csv(table: LazyTable, path: Path) -> None:
    _copy(table, table.ordered(), path, "FORMAT csv, HEADER")


def _json(table: LazyTable, path: Path) -> None:
    doubles = [identifier(name) for name, type_name in table.types.items() if type_name == "DOUBLE"]
    select = query("presentation/json", rows=table.ordered(), doubles=doubles, any=bool(doubles))
    _copy(table, select, path, "FORMAT json, ARRAY true")


def _parquet(table: LazyTable, path: Path) -> None:
    _copy(table, table.ordered(), path, "FORMAT parquet")


WRITERS: dict[str, Callable[[LazyTable, Path], None]] = {
    "csv": _csv,
    "json": _json,
    "parquet": _parquet,
    "xlsx": write_workbook,
    "pmml": write_pmml,
    "borgelt": write_borgelt,
}
