"""The list of results in a database."""

from pathlib import Path

from sqlmine.drafts import require_distinct
from sqlmine.engines.base import Engine
from sqlmine.errors import unknown
from sqlmine.paths import matching_files
from sqlmine.results.ledger import open_ledger
from sqlmine.results.record import TEMPORARY, Home, Record
from sqlmine.results.views import View, comments_of
from sqlmine.sql import folded, fragment, nested, query


class Catalog:
    """The database's objects and results, as they were when this was made."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.objects = engine.objects()
        place = self.objects.place
        lasting = Home(place.catalog, place.schema)
        self.home = TEMPORARY if place.read_only else lasting  # where new results go
        ledgers = {home: open_ledger(engine, self.objects, home) for home in (TEMPORARY, lasting)}
        self.ledger = ledgers[self.home]
        self._homes = [home for home, ledger in ledgers.items() if ledger.exists]
        self.all_records = [record for home in self._homes for record in ledgers[home].records()]
        self.records = [each for each in self.all_records if each.home in self._homes]

    def find(self, name: str) -> Record | None:
        return next((each for each in self.records if folded(each.name) == folded(name)), None)

    def get(self, name: str) -> Record:
        if record := self.find(name):
            return record
        raise unknown("result", name, [record.name for record in self.records])

    def next_id(self) -> int:
        return self.ledger.new_id([record.result_id for record in self.all_records])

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
        select = "SELECT script FROM $ledger WHERE result_id = $id"
        ledger = record.home.storage("results")
        return str(self.engine.value(fragment(select, ledger=ledger, id=record.result_id)))
