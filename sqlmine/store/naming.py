"""The name that a new result takes, and so the result that it replaces."""

from dataclasses import dataclass
from itertools import count

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.mining import Opening
from sqlmine.sources.origins import Origin
from sqlmine.sql.text import folded
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record
from sqlmine.store.writer import ResultWriter


@dataclass(frozen=True)
class Naming:
    given: str | None
    stem: str  # of a default name
    kind: str
    origin: Origin
    opening: Opening
    views: list[str]
    is_materialized: bool

    def choose(self, catalog: Catalog) -> tuple[str, list[str]]:
        """A name that can be used, and notes on it for the summary."""
        stem = catalog.objects.usable_name(self.stem)
        numbered = (stem + (f"_{number}" if number > 1 else "") for number in count(1))
        name = self.given or next(each for each in numbered if self._may_take(catalog.find(each)))
        writer = ResultWriter(catalog)
        writer.check_name(name, self.views, as_tables=self.is_materialized)
        if folded(self.origin.reference) in (folded(f"{name}_{view}") for view in self.views):
            raise SqlmineError(
                f"The result would replace its own source. Choose another {spell('name')}."
            )
        if old := writer.replaced(name):
            return name, [f"Replaced the {old.name} of {old.mined_at:%Y-%m-%d %H:%M} UTC."]
        note = f"Named it {name}, as {stem} holds other rows. To replace that, add {spell('name', stem)}."
        return name, [note] * (name not in (self.given, stem))

    def _may_take(self, record: Record | None) -> bool:
        """A default name replaces only the same kind of result, of the same rows."""
        if record is None:
            return True
        origin, opening = self.origin, self.opening
        stored = record.details.address, record.settings.get("where"), record.settings.get("sheet")
        asked = origin.address or origin.reference, opening.where, opening.sheet
        return origin.kind != "frame" and (record.kind, stored) == (self.kind, asked)
