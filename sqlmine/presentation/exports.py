"""Writing a table to a file, whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmine.errors import SqlmineError, unknown
from sqlmine.results.lazy import LazyTable
from sqlmine.sql import Sql, fragment, identifier, query
from sqlmine.wording import spell


def export(table: LazyTable, output: Path, format: str | None) -> None:
    format = format or output.suffix.lower().removeprefix(".")
    if format not in WRITERS:
        raise unknown("format", format, WRITERS, f"; set {spell('format')} or the extension")
    with replacing(output) as draft:
        WRITERS[format](table, draft)


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place once it is complete."""
    output = output.expanduser().resolve()
    try:
        with TemporaryDirectory(dir=output.parent, prefix=".sqlmine-") as folder:
            draft = Path(folder, "draft")
            yield draft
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


WRITERS: dict[str, Callable[[LazyTable, Path], None]] = {"csv": _csv, "json": _json}
