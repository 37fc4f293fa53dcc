"""A mined result, by name."""

from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.options import takes
from sqlmine.requests import Explaining, ItemsetSelection, RuleSelection
from sqlmine.results.catalog import Catalog
from sqlmine.results.lazy import LazyTable
from sqlmine.results.publishing import Publisher
from sqlmine.results.record import Record
from sqlmine.results.selection import select_itemsets, select_rules
from sqlmine.sql import Sql, fragment
from sqlmine.wording import counted, printable


class Result:
    """The rules and itemsets that are stored under a name. It follows a refresh."""

    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self.name = name

    @property
    def transactions_mined(self) -> int:
        return self._record().transactions

    @property
    def settings(self) -> dict[str, Any]:
        """The options that it was mined with, including those that sqlmine chose."""
        return self._record().settings

    @property
    def summary(self) -> str:
        """What was found, and how the source was read."""
        record = self._record()
        details = record.details
        headline = (
            f"{record.name}: {counted(details.rules, 'rule')} and "
            f"{counted(details.itemsets, 'itemset')} in "
            f"{counted(record.transactions, 'transaction')}."
        )
        return "\n".join(map(printable, [headline, *details.notes]))

    @takes(RuleSelection)
    def rules(self, request: RuleSelection) -> LazyTable:
        """The rules, strongest first."""
        return select_rules(self._engine, self._record(), request)

    @takes(ItemsetSelection)
    def itemsets(self, request: ItemsetSelection) -> LazyTable:
        """The frequent itemsets, commonest first."""
        return select_itemsets(self._engine, self._record(), request)

    @takes(Explaining)
    def explain(self, request: Explaining) -> LazyTable | str:
        """The levels of the search, or the SQL that it ran."""
        catalog = Catalog(self._engine)
        record = catalog.get(self.name)
        if request.sql:
            return catalog.script(record)
        levels = fragment("SELECT * FROM $view", view=record.view("levels"))
        return LazyTable(self._engine, levels, [Sql("size")], "level")

    def materialize(self) -> "Result":
        """Turn the views into tables of the same names."""
        catalog = Catalog(self._engine)
        Publisher(catalog).materialize(catalog.get(self.name))
        return self

    def __repr__(self) -> str:
        return self.summary

    def _record(self) -> Record:
        return Catalog(self._engine).get(self.name)
