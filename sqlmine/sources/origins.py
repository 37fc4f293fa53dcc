"""Finding the rows that a source stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from os import PathLike, fspath
from pathlib import Path
from typing import Literal

from sqlmine.engines.base import Engine
from sqlmine.engines.objects import TEMP, Entry, Objects, Place
from sqlmine.engines.spark.session import is_spark_frame
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import located, matching_files
from sqlmine.messages.mistakes import unknown
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.files.opening import STDIN, is_parquet, open_files, stem
from sqlmine.sources.rows import Rows, Styles
from sqlmine.sql.text import Sql, identifier
from sqlmine.sql.users import name_parts

OriginKind = Literal["table", "view", "query", "file", "frame"]


@dataclass(frozen=True)
class Origin:
    kind: OriginKind
    reference: str  # what finds it again: a name, a path or the query
    default_name: str
    rows: Rows
    address: str | None = None  # for a table: its name with its schema
    is_kept: bool = False  # its transactions are stored with the result, as it may not last
    is_read_in_place: bool = False  # it is quick to read again, and gives the same rows
    is_read_again: bool = False  # for a stored result
    styles: Styles = field(default_factory=Styles)


@contextmanager
def open_origin(
    work: Workspace, reading: Reading, styles: Styles | None = None
) -> Iterator[Origin]:
    """`styles` are those of an earlier reading."""
    engine = work.engine
    with _found(work, reading) as origin:
        if origin.kind == "file":
            engine.files_read.add(origin.reference)
        elif origin.kind == "view":
            engine.sql_read.add(origin.rows.relation.text)
        yield replace(origin, is_read_again=True, styles=styles) if styles else origin


@contextmanager
def _found(work: Workspace, reading: Reading) -> Iterator[Origin]:
    engine, source, select = work.engine, reading.source, reading.query
    if (source is None) == (select is None):
        raise SqlmineError(f"Give either a source (a table or a file) or {spell('query')}.")
    if select is not None:
        rows = Rows(engine.users_sql(select, spell("query")), "the query")
        yield Origin("query", select, "query", rows)
    elif isinstance(source, str) and (origin := find_table(work.objects, source)):
        yield origin
    elif is_local(source):
        engine.require(
            engine.can.local_sources,
            "Reading anything but a table, a query, a Spark DataFrame or Parquet",
        )
        with _open_here(engine, source, reading) as origin:
            yield origin
    elif isinstance(source, str | PathLike):
        with engine.parquet(fspath(source)) as relation:
            if relation is None:
                raise _not_found(work.objects, fspath(source))
            yield _file(engine, fspath(source), Rows(relation, Path(source).name))
    else:
        with engine.registered(source) as frame:
            yield _frame(source, frame, is_kept=False)


def is_local(source: object) -> bool:
    """Whether it is a frame or a file of this machine, and not Parquet."""
    if not isinstance(source, str | PathLike):
        return not is_spark_frame(source)
    pattern = fspath(source)
    is_here = bool(matching_files(pattern)) and not is_parquet(pattern)
    return is_here or pattern == STDIN


@contextmanager
def _open_here(engine: Engine, source: object, reading: Reading) -> Iterator[Origin]:
    if not isinstance(source, str | PathLike):
        with engine.registered(source) as frame:
            yield _frame(source, frame, is_kept=True)
        return
    pattern = fspath(source)
    with open_files(engine, pattern, reading) as rows:
        if pattern == STDIN:
            yield Origin("frame", "(standard input)", stem(pattern), rows, is_kept=True)
        else:
            yield _file(engine, pattern, rows)


def _frame(source: object, relation: Sql, *, is_kept: bool) -> Origin:
    rows = Rows(relation, "the frame")
    return Origin("frame", f"({type(source).__name__})", "frame", rows, is_kept=is_kept)


def _file(engine: Engine, pattern: str, rows: Rows) -> Origin:
    """A cluster's files are too large to copy."""
    is_large = not engine.can.local_sources
    return Origin("file", located(pattern), stem(pattern), rows, None, not is_large, is_large)


def find_table(objects: Objects, name: str) -> Origin | None:
    """The table or view of exactly this name, or else the one that it names as `schema.table`."""
    place = objects.place
    for parts in [[name]] if name.isidentifier() else [[name], name_parts(name)]:
        for entry in filter(None, (objects.get(*each) for each in _full_names(parts, place))):
            kind: OriginKind = "view" if entry.is_view else "table"
            reference = shortest_name(entry, place)
            rows, address = Rows(entry.reference, reference), _address(entry, place)
            return Origin(kind, reference, entry.name, rows, address, False, not entry.is_view)
    return None


def _full_names(parts: list[str], place: Place) -> list[tuple[str, str, str]]:
    """What a name may stand for, likeliest first."""
    match parts:
        case [name]:
            return [(*TEMP, name), (place.catalog, place.schema, name)]
        case [first, name]:
            return [(place.catalog, first, name), (first, "main", name), (TEMP[0], first, name)]
        case [catalog, schema, name]:
            return [(catalog, schema, name)]
    return []


def _address(entry: Entry, place: Place) -> str:
    return identifier(*_qualifiers(entry, place), entry.name).text


def _qualifiers(entry: Entry, place: Place) -> list[str]:
    """Leaves out the current catalog, whose name changes with the file's."""
    return list(filter(None, [entry.catalog * (entry.catalog != place.catalog), entry.schema]))


def shortest_name(entry: Entry, place: Place) -> str:
    if (entry.catalog, entry.schema) in (TEMP, (place.catalog, place.schema)):
        return entry.name
    parts = [*_qualifiers(entry, place), entry.name]
    return ".".join(part if part.isidentifier() else identifier(part).text for part in parts)


def _not_found(objects: Objects, name: str) -> SqlmineError:
    path = Path(name)
    tables = [
        shortest_name(entry, objects.place)
        for entry in objects.listed()
        if not entry.schema.startswith("_sqlmine") and not entry.name.startswith("_sqlmine")
    ]
    files = matching_files(str(path.parent / f"*{path.suffix}")) if path.suffix else []
    return unknown("table or file", name, [*tables, *map(str, files)])
