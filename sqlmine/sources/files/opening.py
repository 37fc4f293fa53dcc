"""Reading files of any format."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.files.scratch import scratch_folder
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.files.decoding import decode
from sqlmine.sources.files.delimited import read_delimited
from sqlmine.sources.files.json_files import read_json
from sqlmine.sources.files.miner_formats import as_csv
from sqlmine.sources.files.workbooks import Fault, is_workbook, sheet_to_csv
from sqlmine.sources.rows import Rows
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import identifier, union_all

STDIN = "-"
PARQUET = (".parquet", ".pq")
JSON = (".json", ".jsonl", ".ndjson")
JSON_START = re.compile(r'\s*+\[?\s*+\{\s*"[^"]*"\s*:')
DATABASES = (".duckdb", ".ddb")


def stem(pattern: str) -> str:
    """A name for the result: `sales` for `sales-*.csv.gz`."""
    path = Path(pattern.removesuffix(".gz"))
    name = re.sub(r"[*?]", "", path.stem).strip("-_ .")
    return "stdin" if pattern == STDIN else name or path.absolute().parent.name


def is_parquet(pattern: str) -> bool:
    paths = matching_files(pattern) or [Path(pattern)]
    return all(_format(path) in PARQUET for path in paths)


@contextmanager
def open_files(engine: Engine, pattern: str, reading: Reading) -> Iterator[Rows]:
    paths = [Path(pattern)] if pattern == STDIN else matching_files(pattern)
    with ExitStack() as ending:
        with _copying(pattern):
            scratch = ending.enter_context(scratch_folder())
        copies = {str(scratch / f"{place}.text"): path for place, path in enumerate(paths)}
        try:
            with _copying(pattern):
                parts = [_read(engine, path, Path(copy), reading) for copy, path in copies.items()]
            yield parts[0] if len(parts) == 1 else _joined(engine, parts, Path(pattern).name)
        except SqlmineError as error:
            raise _in_users_terms(error, copies, reading) from error.__cause__


@contextmanager
def _copying(pattern: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SqlmineError(
            f"Cannot copy {pattern} to the temporary folder (TMPDIR): {error.strerror or error}."
        ) from error


def _format(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read(engine: Engine, path: Path, copy: Path, reading: Reading) -> Rows:
    name, format = path.name, _format(path)
    if format in DATABASES:
        raise SqlmineError(f"{name} is a database: connect to it (--db), and name a table in it.")
    if not path.is_file():  # a pipe can be read only once
        with sys.stdin.buffer if name == STDIN else path.open("rb") as pipe:
            path, name = copy.with_name("the input"), "the input"
            with path.open("wb") as saved:
                shutil.copyfileobj(pipe, saved)
    faults: list[Fault] = []
    if is_workbook(path):
        sheet, faults = sheet_to_csv(path, reading, copy.with_suffix(".csv"))
        path, name = copy.with_suffix(".csv"), f"{name} (sheet {sheet})"
        reading = replace(reading, file=replace(reading.file, delimiter=",", encoding="utf-8"))
    decoded = decode(path, copy, reading.file.encoding)
    if format in JSON or JSON_START.match("".join(decoded.first_lines()[:3])):
        return read_json(engine, decoded.path, name)
    return read_delimited(engine, *as_csv(decoded, name, reading), faults)


def _joined(engine: Engine, parts: list[Rows], description: str) -> Rows:
    first, *others = parts
    names = [identifier(column) for column in engine.columns(first.relation)]
    for other in others:
        theirs = {identifier(column).text.lower() for column in engine.columns(other.relation)}
        if theirs != {name.text.lower() for name in names}:
            raise SqlmineError(
                f"{first.description} and {other.description} differ in their columns."
            )
    union = union_all(
        bind_text("SELECT $names FROM rows", names=names, rows=part.relation) for part in parts
    )
    is_blank = next((part.is_blank for part in parts if part.is_blank), None)
    notes = [note for part in parts for note in part.notes][:3]
    faults = {column: why for part in parts for column, why in part.faults.items()}
    description = f"{description} ({len(parts)} files)"
    return replace(
        first,
        relation=union,
        description=description,
        is_blank=is_blank,
        notes=notes,
        faults=faults,
        first_rows=[],
    )


def _in_users_terms(error: SqlmineError, copies: dict[str, Path], reading: Reading) -> SqlmineError:
    """The engine speaks of our copy of the file, and offers its own options."""
    message = str(error)
    name = next((path.name for copy, path in copies.items() if copy in message), None)
    if name is None:
        return error
    if line := re.search(r"CSV Error on Line: (\d+)", message):
        cells = re.search(r"Expected Number of Columns: (\d+) Found: (\d+)", message)
        fault = "has a quote that is not closed, or is too long"
        if cells:
            fault = (
                f"has {'more' if int(cells[2]) > int(cells[1]) else 'fewer'} than {cells[1]} cells"
            )
        advice = f"; for a basket on each line, add {spell('layout', 'baskets')}"
        return SqlmineError(
            f"Line {line[1]} of {name} {fault}. Mend that line, or check {spell('delimiter')} and "
            f"{spell('skip_rows')}{advice * (reading.layout is None)}."
        )
    for copy, path in copies.items():
        message = message.replace(copy, path.name)
    return SqlmineError(message.splitlines()[0])
