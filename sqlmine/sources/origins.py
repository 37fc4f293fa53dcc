"""Finding the rows that a source stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from os import PathLike, fspath
from pathlib import Path
from typing import Literal

from sqlmine.engines.base import Engine, Entry, Place
from sqlmine.errors import SqlmineError, unknown
from sqlmine.settings import Reading, Records
from sqlmine.sources.files import STDIN, matching_files, open_files, stem
from sqlmine.sources.rows import Rows
from sqlmine.sql import folded, identifier, name_parts, users_sql
from sqlmine.wording import spell

OriginKind = Literal["table", "view", "query", "file", "frame"]


@dataclass(frozen=True)
class Origin:
    kind: OriginKind
    reference: str  # what finds it again: a name, a path or the query
    default_name: str
    rows: Rows
    address: str | None = None  # for a table: its name with its schema

    @property
    def is_outside(self) -> bool:
        """Its transactions are stored with the result, as it may not be there later."""
        return self.kind in ("file", "frame")


@contextmanager
def open_origin(engine: Engine, settings: Records) -> Iterator[Origin]:
    source, select = settings.source, settings.query
    if (source is None) == (select is None):
        raise SqlmineError(f"Give either a source (a table or a file) or {spell('query')}.")
    if select is not None:
        yield Origin("query", select, "query", Rows(users_sql(select, spell("query")), "the query"))
    elif isinstance(source, str) and (origin := find_table(engine, source)):
        yield origin
    elif isinstance(source, str | PathLike):
        pattern = fspath(source)
        if pattern != STDIN and not matching_files(pattern):
            raise _not_found(engine, pattern)
        with open_files(engine, pattern, _for_files(settings)) as rows:
            if pattern == STDIN:
                yield Origin("frame", "(standard input)", stem(pattern), rows)
            else:
                yield Origin(
                    "file", str(Path(pattern).expanduser().absolute()), stem(pattern), rows
                )
    else:
        with engine.registered(source) as frame:
            yield Origin("frame", f"({type(source).__name__})", "frame", Rows(frame, "the frame"))


def _for_files(settings: Records) -> Reading:
    """Records have columns with names, which settles much of a text file's structure."""
    if isinstance(settings, Reading):
        return settings
    return Reading(
        layout="attributes", **{each.name: getattr(settings, each.name) for each in fields(Records)}
    )


def find_table(engine: Engine, name: str) -> Origin | None:
    """The table or view of exactly this name, or else the one that it names as `schema.table`."""
    place, entries = engine.place(), engine.entries()
    for parts in ([name], name_parts(name)):
        matches = [
            entry for entry in entries if _answers_to(entry, parts, place.catalog, place.schema)
        ]
        for entry in sorted(
            matches, key=lambda entry: (entry.catalog == "temp") == (len(parts) > 1)
        ):
            kind: OriginKind = "view" if entry.is_view else "table"
            table = identifier(entry.catalog, entry.schema, entry.name)
            reference = shortest_name(entry, place)
            return Origin(
                kind, reference, entry.name, Rows(table, reference), _address(entry, place)
            )
    return None


def _address(entry: Entry, place: Place) -> str:
    return identifier(
        *[entry.catalog] * (entry.catalog != place.catalog), entry.schema, entry.name
    ).text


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
    wanted = [folded(part) for part in parts]
    return any(wanted == [folded(part) for part in spelling] for spelling in spellings)


def _not_found(engine: Engine, name: str) -> SqlmineError:
    place, path = engine.place(), Path(name)
    tables = [
        shortest_name(entry, place)
        for entry in engine.entries()
        if not entry.schema.startswith("_sqlmine") and not entry.name.startswith("_sqlmine")
    ]
    files = matching_files(str(path.parent / f"*{path.suffix}")) if path.suffix else []
    return unknown("table or file", name, [*tables, *map(str, files)])
