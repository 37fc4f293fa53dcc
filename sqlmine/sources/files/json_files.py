"""Reading JSON and JSON Lines."""

import json
import re
from contextlib import suppress
from itertools import compress
from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.sources.nested import tidied
from sqlmine.sources.rows import Rows
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier

GUESSED_FROM_TEXT = re.compile(r"(^|(?<= ))(DATE|TIME\w*( WITH TIME ZONE)?|UUID)(?=[\[,)]|$)")
KEY_AND_OPENING = re.compile(r'\s*[{,]\s*"[^"]*\d[^"]*"\s*:\s*(?=[\[{])')
PANDAS = re.compile(rb'\{"columns":\[[^]]*\],"(index|data)":|\{"[^"]*":\{"0":[^,{]*,"1":')
USUAL_RECORD, LARGEST_RECORD = 2**24, 2**30  # bytes
LONGEST_START = 2**20


def read_json(engine: Engine, path: Path, name: str) -> Rows:
    with path.open("rb") as file:  # one that opens with an object may be all one record
        start = file.read(USUAL_RECORD)
    if PANDAS.match(start):
        raise SqlmineError(
            f"{name} holds a pandas frame. Save it with orient='records', or as CSV."
        )
    first_line, _, more = start.strip().partition(b"\n")
    is_wrapped = first_line.startswith(b"{") and not (first_line.endswith(b"}") and more)
    largest = max(USUAL_RECORD, min(LARGEST_RECORD, path.stat().st_size) * is_wrapped)
    if is_wrapped and _is_keyed_by_ids(start):
        keyed = bind("sources/files/keyed_json", path=str(path), largest=largest)
        engine.rehearse(keyed)
        path = path.with_suffix(".jsonl")
        engine.execute(
            bind_text("COPY ($keyed) TO $path (FORMAT json)", keyed=keyed, path=str(path))
        )
    types = _types(engine, bind("sources/files/json", path=str(path), types=[], largest=largest))
    records = bind("sources/files/json", path=str(path), types=types.items(), largest=largest)
    columns = [
        bind_text('$value AS "$name"', value=tidied(identifier(column), type_name), name=column)
        for column, type_name in types.items()
    ]
    rows = bind_text("SELECT $columns FROM records", columns=columns, records=records)
    return Rows(rows, name, has_typed_text=True)


def _is_keyed_by_ids(start: bytes) -> bool:
    """Whether its first two keys have digits, and each holds a list or an object."""
    text, place = start[:LONGEST_START].decode(errors="replace"), 0
    with suppress(json.JSONDecodeError):
        for _ in range(2):
            if not (key := KEY_AND_OPENING.match(text, place)):
                return False
            _, place = json.JSONDecoder().raw_decode(text, key.end())
        return True
    return False


def _types(engine: Engine, records: Sql) -> dict[str, str]:
    """The types that the engine finds, but with text left as text, and no digit of an id lost."""
    engine.rehearse(records)
    types = {
        name: GUESSED_FROM_TEXT.sub("VARCHAR", found)
        for name, found in engine.columns(records).items()
    }
    if doubles := [name for name in types if types[name] in ("DOUBLE", "DOUBLE[]")]:
        lists = [
            bind_text("[$cell]" if types[name] == "DOUBLE" else "$cell", cell=identifier(name))
            for name in doubles
        ]
        overflows = engine.row(bind("sources/files/json_overflows", lists=lists, records=records))
        for name in compress(doubles, overflows):
            types[name] = types[name].replace("DOUBLE", "VARCHAR")
    return types
