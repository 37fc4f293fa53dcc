"""Finding the rows that a source stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sqlmine.engines.base import Engine, Entry, Place
from sqlmine.errors import SqlmineError, unknown
from sqlmine.sql import Sql, fragment, identifier, name_parts, users_sql
from sqlmine.wording import spell

OriginKind = Literal["table", "view", "query", "file", "frame"]


@dataclass(frozen=True)
class Origin:
    kind: OriginKind
    reference: str  # what finds it again: a name, a path or the query
    default_name: str
    rows: Sql

    @property
    def description(self) -> str:
        if self.kind in ("query", "frame"):
            return f"the {self.kind}"
        return Path(self.reference).name if self.kind == "file" else self.reference


@contextmanager
def open_origin(engine: Engine, source: object, select: str | None) -> Iterator[Origin]:
    if (source is None) == (select is None):
        raise SqlmineError(f"Give either a source (a table or a file) or {spell('query')}.")
    if select is not None:
        yield Origin("query", select, "query", users_sql(select, spell("query")))
    elif isinstance(source, str) and (origin := find_table(engine, source)):
        yield origin
    elif isinstance(source, str | Path):
        yield _file(engine, Path(source))
    else:
        with engine.registered(source) as rows:
            yield Origin("frame", f"({type(source).__name__})", "frame", rows)


def find_table(engine: Engine, name: str) -> Origin | None:
    """The table or view of exactly this name, or else the one that it names as `schema.table`."""
    place, entries = engine.place(), engine.entries()
    for parts in ([name], name_parts(name)):
        matches = [
            entry for entry in entries if _answers_to(entry, parts, place.catalog, place.schema)
        ]
        for entry in sorted(matches, key=lambda entry: entry.catalog != "temp"):
            kind: OriginKind = "view" if entry.is_view else "table"
            rows = identifier(entry.catalog, entry.schema, entry.name)
            return Origin(kind, shortest_name(entry, place), entry.name, rows)
    return None


def shortest_name(entry: Entry, place: Place) -> str:
    """Leaves out the current catalog, whose name changes with the file's."""
    if entry.catalog == "temp" or (entry.catalog, entry.schema) == (place.catalog, place.schema):
        return entry.name
    parts = [entry.catalog] * (entry.catalog != place.catalog) + [entry.schema, entry.name]
    return ".".join(part if part.isidentifier() else identifier(part).text for part in parts)


def _answers_to(entry: Entry, parts: list[str], catalog: str, schema: str) -> bool:
    spellings = [[entry.catalog, entry.schema, entry.name]]
    if entry.catalog in (catalog, "temp"):
        spellings.append([entry.schema, entry.name])
    if entry.schema == "main":
        spellings.append([entry.catalog, entry.name])
    if entry.catalog == "temp" or (entry.catalog, entry.schema) == (catalog, schema):
        spellings.append([entry.name])
    wanted = [part.lower() for part in parts]
    return any(wanted == [part.lower() for part in spelling] for spelling in spellings)


def _file(engine: Engine, path: Path) -> Origin:
    if not path.is_file():
        place = engine.place()
        tables = [
            shortest_name(entry, place)
            for entry in engine.entries()
            if not entry.schema.startswith("_sqlmine") and not entry.name.startswith("_sqlmine")
        ]
        raise unknown("table or file", str(path), tables)
    reader = (
        "read_parquet($path)"
        if path.suffix == ".parquet"
        else "read_csv($path, all_varchar=true, header=true)"
    )
    return Origin("file", str(path.absolute()), path.stem, fragment(reader, path=str(path)))
