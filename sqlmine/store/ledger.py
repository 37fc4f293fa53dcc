"""Where the records of results are kept: one row each, read as `_sqlmine.results`."""

import hashlib
import json
from abc import ABC, abstractmethod

from sqlmine.engines.base import Engine
from sqlmine.engines.objects import Definition, Entry, Objects
from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, folded, union_all
from sqlmine.store.migrations import current_details, current_settings
from sqlmine.store.record import FORMAT_VERSION, STORAGE, Details, Home, Record

STAMP = "sqlmine storage, format "


class Ledger(ABC):
    def __init__(self, engine: Engine, objects: Objects, home: Home) -> None:
        self._engine, self._objects, self.home = engine, objects, home
        self._table = home.storage("results")
        entry = objects.get(home.catalog, *home.storage_name("results"))
        self.exists = entry is not None
        self._format = _format_of(entry) if entry else FORMAT_VERSION

    def records(self) -> list[Record]:
        rows = self._engine.rows(bind("store/records", ledger=self._rows()))
        records = []
        for version, result_id, name, schema, kind, source, options, stored, *figures in rows:
            home, settings = Home(self.home.catalog, schema), current_settings(json.loads(options))
            details = Details.from_json(
                current_details(version, result_id, settings, json.loads(stored))
            )
            records.append(Record(home, result_id, name, kind, source, settings, details, *figures))
        return records

    def prepare(self) -> None:
        """Make the ledger if this is the first result, or else mark it as of today's format."""
        if not self.exists:
            if not self.home.is_temporary:
                schema = self.home.storage_schema()
                self._engine.execute(bind("store/create_schema", schema=schema))
            self._create()
        elif self._format < FORMAT_VERSION:
            self._restamp()

    @abstractmethod
    def _restamp(self) -> None: ...

    @abstractmethod
    def add(self, record: Record, script: str) -> None: ...

    @abstractmethod
    def update(self, record: Record) -> None: ...

    @abstractmethod
    def remove(self, record: Record) -> None: ...

    @abstractmethod
    def _create(self) -> None: ...

    @abstractmethod
    def _rows(self) -> Sql: ...

    def _own_entry(self, *, is_view: bool) -> Entry:
        name = self.home.storage_name("results")
        return Entry(self.home.catalog, *name, is_view, f"{STAMP}{FORMAT_VERSION}")


class TableLedger(Ledger):
    """A table, changed in the same transaction as the result."""

    def _restamp(self) -> None:
        self._engine.execute(
            bind("store/stamp", ledger=self._table, stamp=f"{STAMP}{FORMAT_VERSION}")
        )

    def add(self, record: Record, script: str) -> None:
        self._engine.execute(
            bind("store/add_record", ledger=self._table, values=_values(record, script))
        )

    def update(self, record: Record) -> None:
        self._engine.execute(
            bind(
                "store/update_record",
                version=FORMAT_VERSION,
                ledger=self._table,
                now=record.is_materialized,
                details=_json(record.details.as_json()),
                id=record.result_id,
            )
        )

    def remove(self, record: Record) -> None:
        self._engine.execute(bind("store/remove_record", ledger=self._table, id=record.result_id))

    def _create(self) -> None:
        self._objects.create(Definition(self._own_entry(is_view=False), bind("store/catalog")))

    def _rows(self) -> Sql:
        return self._table


class ViewLedger(Ledger):
    """Without transactions, replacing a view is the one step that cannot be half done.

    So each name has a view of one constant row, and `results` is their union.
    """

    PREFIX = "record_"

    def _restamp(self) -> None:
        self._create()

    def add(self, record: Record, script: str) -> None:
        self.update(record)
        self._create()

    def update(self, record: Record) -> None:
        row = bind(
            "store/constant_record", no_records=bind("store/catalog"), values=_values(record, "")
        )
        entry = self._entry(record)
        self._objects.replace([entry], [Definition(entry, row)])

    def remove(self, record: Record) -> None:
        """A record that was replaced is gone already."""
        if record.result_id in {each.result_id for each in self.records()}:
            self._create(without=self._entry(record))
            self._engine.execute(self._entry(record).drop())

    def _create(self, without: Entry | None = None) -> None:
        entry = self._own_entry(is_view=True)
        self._objects.replace([entry], [Definition(entry, self._union(without))])

    def _rows(self) -> Sql:
        return self._union()

    def _union(self, without: Entry | None = None) -> Sql:
        views = [
            entry.reference
            for entry in self._objects.listed(STORAGE)
            if entry.name.startswith(self.PREFIX) and entry != without
        ]
        return union_all(views or [bind("store/catalog")])

    def _entry(self, record: Record) -> Entry:
        name = folded(f"{record.home.schema}.{record.name}")
        digest = hashlib.sha256(name.encode()).hexdigest()[:16]
        return Entry(self.home.catalog, STORAGE, self.PREFIX + digest, is_view=True)


def open_ledger(engine: Engine, objects: Objects, home: Home) -> Ledger:
    return (TableLedger if engine.can.roll_back else ViewLedger)(engine, objects, home)


def _format_of(entry: Entry) -> int:
    version = entry.comment.removeprefix(STAMP)
    if not version.isdigit():
        raise SqlmineError(f"sqlmine keeps results in {STORAGE}.results, but that is not its.")
    if int(version) > FORMAT_VERSION:
        raise SqlmineError(
            f"The results here are stored in format {version}, and this sqlmine reads up to "
            f"format {FORMAT_VERSION}. Upgrade sqlmine."
        )
    return int(version)


def _values(record: Record, script: str) -> list[object]:
    return [
        record.result_id,
        record.name,
        record.home.schema,
        record.kind_name,
        record.source,
        _json(record.settings),
        record.transactions,
        record.rows_left_out,
        record.is_materialized,
        bind_text("CAST($time AS TIMESTAMP)", time=record.mined_at.isoformat(sep=" ")),
        FORMAT_VERSION,
        _json(record.details.as_json()),
        script,
    ]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
