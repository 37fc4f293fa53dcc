"""Publishing one result as a small file of its own, for BI tools to hold open."""

import shutil
from dataclasses import replace
from pathlib import Path

from sqlmine.engines.duckdb.engine import DuckDBEngine
from sqlmine.engines.duckdb.files import open_file
from sqlmine.engines.objects import Definition
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.files.drafts import replacing
from sqlmine.sql.binder import bind
from sqlmine.sql.text import typed
from sqlmine.store.catalog import Catalog
from sqlmine.store.outline import outlined
from sqlmine.store.published_tables import shown_tables
from sqlmine.store.record import PUBLISHED, STORAGE, Record
from sqlmine.store.writer import LISTING, ResultWriter


def publish_to(work: Workspace, record: Record, target: Path) -> None:
    """The copy holds what the views show, and an outline of the settings."""
    tables = shown_tables(work, record)
    with replacing(target) as finished:
        draft = finished.with_suffix(".duckdb")
        if target.exists():
            _require_only(record.name, target, draft.with_stem("previous"))
        with _opened(draft) as copy:
            catalog = Catalog(copy)
            copied = _copy_of(record, catalog, list(tables))
            catalog.ledger.prepare()
            for name, select in tables.items():
                with work.engine.sent_to(copy, select) as rows:
                    types = _without_enums(copy.columns(rows))
                    plain = bind("engines/as_types", rows=rows, columns=typed(types))
                    catalog.objects.create(Definition(copied.table_entry(name), plain))
            ResultWriter(Catalog(copy)).write(copied, {}, "")
        draft.replace(finished)


def _copy_of(record: Record, catalog: Catalog, tables: list[str]) -> Record:
    record = outlined(record)
    details = replace(
        record.details,
        tables=tables,
        views=[*dict.fromkeys(record.details.views + record.kind.views_on(catalog.engine))],
        origin=PUBLISHED,
        schema=replace(
            record.schema,
            has_labels=True,
            group_columns=_without_enums(record.schema.group_columns),
        ),
        item_type=_without_enums({"item": record.details.item_type})["item"],
    )
    return replace(record, home=catalog.home, details=details)


def _without_enums(types: dict[str, str]) -> dict[str, str]:
    """An ENUM type lists all its values, shown or not."""
    return {name: "VARCHAR" if "ENUM(" in types[name] else types[name] for name in types}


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
            others = previous.value(bind("engines/duckdb/other_objects", storage=STORAGE))
            ours = [ResultWriter(catalog).objects_of(record) for record in catalog.all_records]
    except SqlmineError:
        raise refusal from None
    found = [(record.name.lower(), record.details.origin) for record in catalog.all_records]
    if (
        others
        or found != [(name.lower(), PUBLISHED)]
        or len(catalog.objects.listed()) > ours[0] + len([LISTING, "results"])
    ):
        raise refusal
