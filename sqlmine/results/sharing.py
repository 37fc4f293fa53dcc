"""Publishing one result as a small file of its own, for BI tools to hold open."""

import shutil
from dataclasses import replace
from pathlib import Path

from sqlmine.drafts import replacing
from sqlmine.engines.base import Engine
from sqlmine.engines.duckdb_engine import DuckDBEngine
from sqlmine.engines.duckdb_files import open_file
from sqlmine.errors import SqlmineError
from sqlmine.results.catalog import Catalog
from sqlmine.results.publishing import LISTING, Publisher
from sqlmine.results.record import PUBLISHED, STORAGE, Record
from sqlmine.sql import query


def publish_to(engine: Engine, record: Record, target: Path) -> None:
    # The transactions of a mined file stay behind; a hierarchy goes along, for recommending.
    tables = [
        name
        for name in record.details.tables
        if name == "source_ancestry" or not name.startswith("source_")
    ]
    details = replace(record.details, tables=tables, origin=PUBLISHED)
    with replacing(target) as folder_and_name:
        draft = folder_and_name.with_suffix(".duckdb")
        if target.exists():
            _require_only(record.name, target, draft.with_stem("previous"))
        with _opened(draft) as copy:
            copied = replace(record, home=Catalog(copy).home, details=details)
        names = {copied.table_entry(name).name: record.table(name) for name in tables}
        engine.copy_into(draft, STORAGE, names)
        with _opened(draft) as copy:
            Publisher(Catalog(copy)).publish(copied, {}, "")
        draft.replace(folder_and_name)


def _opened(path: Path) -> DuckDBEngine:
    return DuckDBEngine.alone(open_file(path, read_only=False))


def _require_only(name: str, target: Path, scratch: Path) -> None:
    """The file is looked at through a copy, as a BI tool may hold its lock."""
    refusal = SqlmineError(
        f"{str(target)!r} holds something other than a published {name!r}, so it was not replaced."
    )
    if Path(f"{target}.wal").exists() or not target.is_file():
        raise refusal
    try:
        with _opened(shutil.copyfile(target, scratch)) as previous:
            catalog = Catalog(previous)
            others = previous.value(query("engines/other_objects", storage=STORAGE))
            ours = [Publisher(catalog).objects_of(record) for record in catalog.all_records]
    except SqlmineError:
        raise refusal from None
    found = [(record.name.lower(), record.details.origin) for record in catalog.all_records]
    if (
        others
        or found != [(name.lower(), PUBLISHED)]
        or len(catalog.objects.listed()) > ours[0] + len([LISTING, "results"])
    ):
        raise refusal
