"""The list of results in a database."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from sqlmine.engines.base import Engine
from sqlmine.engines.objects import Objects
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import unknown
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, folded, union_all
from sqlmine.store.ledger import open_ledger
from sqlmine.store.record import TEMPORARY, Home, Record

_one_writer = RLock()


@contextmanager
def writing(engine: Engine) -> Iterator[Catalog]:
    """The catalog, for changing it. Threads take turns, as DuckDB would fail one of two at once."""
    with engine.session(), _one_writer:
        yield Catalog(engine)


def latest(engine: Engine, record: Record) -> Record:
    """The record, or that of the run which has since replaced it."""
    ledger = record.home.storage("results")
    if engine.value(bind("store/is_current", ledger=ledger, id=record.result_id)):
        return record
    for each in Catalog(engine).all_records:
        if each.details.lineage == record.details.lineage:
            return each
    raise SqlmineError(f"This table came from the result {record.name!r}, which has been dropped.")


class Catalog:
    """The database's objects and results, as they were when this was made."""

    def __init__(self, engine: Engine, objects: Objects | None = None) -> None:
        """`objects` spares a look, if they are at hand."""
        self.engine = engine
        self.objects = objects or engine.objects()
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

    def new_id(self) -> int:
        """At random, so that it is not that of a dropped result, or of another run in progress."""
        taken = {record.result_id for record in self.all_records}
        while (result_id := 1 + secrets.randbelow(2**31 - 1)) in taken:
            pass
        return result_id

    def listing(self, *, in_view: bool = False) -> Sql:
        """One row per result. As a view it may come before the first result."""
        homes = dict.fromkeys([*self._homes, self.home] if in_view else self._homes)
        ledgers = [home.storage("results", in_view=in_view) for home in homes]
        return bind("views/results", records=union_all(ledgers or [bind("store/catalog")]))

    def script(self, record: Record) -> str:
        ledger = record.home.storage("results")
        return str(self.engine.value(bind("store/script", ledger=ledger, id=record.result_id)))
