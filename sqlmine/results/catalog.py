"""The list of results in a database."""

import json
from dataclasses import asdict
from pathlib import Path

from sqlmine.drafts import require_distinct
from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError, unknown
from sqlmine.results.record import FORMAT_VERSION, STORAGE, TEMPORARY, Details, Home, Record
from sqlmine.results.views import View, comments_of
from sqlmine.sources.files import matching_files
from sqlmine.sql import Sql, folded, fragment, identifier, nested, query

STAMP = "sqlmine storage, format "


class Catalog:
    """The database's objects and results, as they were when this was made."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        place = engine.place()
        self._lasting = Home(place.catalog, place.schema)
        self.home = TEMPORARY if place.read_only else self._lasting  # where new results go
        self.entries = {
            (entry.catalog, entry.schema, folded(entry.name)): entry for entry in engine.entries()
        }
        self._homes = [home for home in (TEMPORARY, self._lasting) if self._has_catalog(home)]
        self.all_records = [record for home in self._homes for record in self._read(home)]
        self.records = [each for each in self.all_records if each.home in self._homes]

    def find(self, name: str) -> Record | None:
        return next((each for each in self.records if folded(each.name) == folded(name)), None)

    def get(self, name: str) -> Record:
        if record := self.find(name):
            return record
        raise unknown("result", name, [record.name for record in self.records])

    def next_id(self) -> int:
        return max((record.result_id for record in self.all_records), default=0) + 1

    def listing(self, *, in_view: bool = False) -> View:
        """The `sqlmine_results` view. As a view it may come before the first result."""
        homes = dict.fromkeys([*self._homes, self.home] if in_view else self._homes)
        catalogs = [home.storage("results", in_view=in_view) for home in homes]
        empty = [nested(query("results/catalog"))]
        select = query("results/views/results", catalogs=catalogs or empty)
        return View(select, "One row per result", comments_of("results"))

    def require_unused(self, output: Path) -> None:
        """An output must not take the place of a database, or of a file that a result reads."""
        names = [record.source for record in self.all_records if record.details.origin == "file"]
        names += [
            each.settings.get(name, "")
            for each in self.all_records
            for name in ("label", "hierarchy")
        ]
        files = [
            file for name in names if Path(name).is_absolute() for file in matching_files(name)
        ]
        require_distinct(output, [*self.engine.files(), *files])

    def script(self, record: Record) -> str:
        return str(self.engine.value(self._on(record, "SELECT script FROM $catalog")))

    def add(self, record: Record, script: str) -> None:
        if record.home not in self._homes:
            self._create(record.home)
        values = [
            record.result_id,
            record.name,
            record.home.schema,
            record.kind,
            record.source,
            json.dumps(record.settings, ensure_ascii=False),
            record.transactions,
            record.rows_left_out,
            record.is_materialized,
            record.mined_at.isoformat(sep=" "),
            FORMAT_VERSION,
            json.dumps(asdict(record.details), ensure_ascii=False),
            script,
        ]
        insert = "INSERT INTO $catalog VALUES ($values)"
        self.engine.execute(fragment(insert, catalog=record.home.storage("results"), values=values))

    def update(self, record: Record) -> None:
        self.engine.execute(
            self._on(
                record,
                "UPDATE $catalog SET is_materialized = $is_materialized, details = $details",
                is_materialized=record.is_materialized,
                details=json.dumps(asdict(record.details), ensure_ascii=False),
            )
        )

    def remove(self, record: Record) -> None:
        self.engine.execute(self._on(record, "DELETE FROM $catalog"))

    def prepare_storage(self) -> None:
        if not self.home.is_temporary:
            schema = identifier(self.home.catalog, STORAGE)
            self.engine.execute(fragment("CREATE SCHEMA IF NOT EXISTS $schema", schema=schema))

    def _on(self, record: Record, statement: str, **bindings: object) -> Sql:
        catalog = record.home.storage("results")
        template = f"{statement} WHERE result_id = $id"
        return fragment(template, catalog=catalog, id=record.result_id, **bindings)

    def _create(self, home: Home) -> None:
        catalog = home.storage("results")
        self.engine.execute(
            create("TABLE", home, catalog, query("results/catalog")),
            comment("TABLE", catalog, f"{STAMP}{FORMAT_VERSION}"),
        )

    def _has_catalog(self, home: Home) -> bool:
        entry = self.entries.get((home.catalog, *home.storage_name("results")))
        if entry is None:
            return False
        version = entry.comment.removeprefix(STAMP)
        if not version.isdigit():
            raise SqlmineError(f"sqlmine keeps results in {STORAGE}.results, but that is not its.")
        if int(version) > FORMAT_VERSION:
            raise SqlmineError(
                f"The results here are stored in format {version}, and this sqlmine reads up to "
                f"format {FORMAT_VERSION}. Upgrade sqlmine."
            )
        return True

    def _read(self, home: Home) -> list[Record]:
        rows = self.engine.rows(query("results/records", catalog=home.storage("results")))
        return [
            Record(
                Home(home.catalog, schema),
                result_id,
                name,
                kind,
                source,
                json.loads(settings),
                Details.of(json.loads(details)),
                *figures,
            )
            for result_id, name, schema, kind, source, settings, details, *figures in rows
        ]


def create(kind: str, home: Home, name: Sql, select: Sql) -> Sql:
    """The statement that makes a TABLE or a VIEW."""
    template = f"CREATE $temporary{{TEMP}} {kind} $name AS $select"
    return fragment(template, temporary=home.is_temporary, name=name, select=select)


def comment(kind: str, name: Sql, text: str) -> Sql:
    return fragment(f"COMMENT ON {kind} $name IS $text", name=name, text=text)
