"""The name that a new result takes, and so the result that it replaces."""

from dataclasses import dataclass
from itertools import count

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.miners import Miner
from sqlmine.options.mining import MinerOptions
from sqlmine.sources.origins import Origin
from sqlmine.sql.text import folded
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record
from sqlmine.store.writer import ResultWriter


@dataclass(frozen=True)
class Naming:
    miner: Miner
    options: MinerOptions
    origin: Origin
    views: list[str]

    @property
    def stem(self) -> str:
        """Of a default name."""
        return self.origin.default_name + self.miner.kind.name_suffix

    def choose(self, catalog: Catalog) -> tuple[str, list[str]]:
        """A name that can be used, and notes on it for the summary."""
        stem, given = catalog.objects.usable_name(self.stem), self.options.storing.name
        numbered = (stem + (f"_{number}" if number > 1 else "") for number in count(1))
        name = given or next(each for each in numbered if self._may_take(catalog.find(each)))
        writer = ResultWriter(catalog)
        writer.check_name(name, self.views, as_tables=self.options.storing.materialize)
        if folded(self.origin.reference) in (folded(f"{name}_{view}") for view in self.views):
            raise SqlmineError(
                f"The result would replace its own source. Choose another {spell('name')}."
            )
        if old := writer.replaced(name):
            return name, [f"Replaced the {old.name} of {old.mined_at:%Y-%m-%d %H:%M} UTC."]
        note = f"Named it {name}, as {stem} holds other rows. To replace that, add {spell('name', stem)}."
        return name, [note] * (name not in (given, stem))

    def _may_take(self, record: Record | None) -> bool:
        """A default name replaces only the same kind of result, of the same rows."""
        if record is None:
            return True
        origin, reading = self.origin, self.options.reading
        stored = record.details.address, record.settings.get("where"), record.settings.get("sheet")
        asked = origin.address or origin.reference, reading.where, reading.file.sheet
        return origin.kind != "frame" and (record.kind_name, stored) == (
            self.miner.kind_name,
            asked,
        )
