"""Records as coded rows, and the counts of any conditions on them."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql
from sqlmine.views.measures import with_measures

UNBOUNDED = 2**31 - 1


class Condition(NamedTuple):
    """A range of an input's codes."""

    input: int
    low: int
    high: int


Antecedent = tuple[Condition, ...]


@dataclass(frozen=True)
class Event:
    """A target's value. Its absence is the `other` value, if the target has just two."""

    column: str
    value: str
    other: str | None
    positive: bool = True  # whether rules for it are wanted
    negative: bool = True  # and rules against it


@dataclass(frozen=True)
class Coverage:
    covered: int
    hits: int
    j_measure: float
    signature: int  # equal for the same rows


class Examples:
    """Rows of (row_id, codes, weight, hits_1, ...), with events numbered from 1."""

    def __init__(self, work: Workspace, rows: Table, events: list[Event]) -> None:
        self.work, self.rows, self.events = work, rows, events
        self.numbers = range(1, len(events) + 1)
        totals = bind("miners/gri/totals", events=self.numbers, rows=rows)
        self.transactions, *self.totals = work.engine.row(totals)
        self._known: dict[tuple[Antecedent, int], Coverage] = {}

    def measured(self, counts: Sql, carried: dict[str, str]) -> Sql:
        """Rows of (event, x, a) with every measure, and with some other columns of given types."""
        rules = bind(
            "miners/gri/as_rules", counts=counts, totals=self.totals, transactions=self.transactions
        )
        return with_measures(rules, {"event": "INTEGER"} | carried)

    def coverage(self, antecedents: set[Antecedent]) -> dict[tuple[Antecedent, int], Coverage]:
        """By antecedent and event. It holds at least those that were asked for."""
        if new := sorted(each for each in antecedents if (each, 1) not in self._known):
            counts = bind(
                "miners/gri/coverage",
                rows=self.work.engine.spread(self.rows, self.rows.rows),
                events=self.numbers,
                **_given(new),
            )
            measured = self.measured(counts, {"antecedent_id": "INTEGER", "signature": "UBIGINT"})
            columns = "antecedent_id, event, antecedent_count, support_count, j_measure, signature"
            rows = self.work.engine.rows(
                bind_text(f"SELECT {columns} FROM measured", measured=measured)
            )
            for place, event, *figures in rows:
                self._known[new[place], event] = Coverage(*figures)
        return self._known

    def without(self, antecedent: Antecedent) -> Examples:
        rows = self.work.table(
            "rows",
            bind_text(
                "SELECT rows.* FROM rows CROSS JOIN antecedents WHERE NOT coalesce($covers, false)",
                rows=self.rows,
                **_given([antecedent]),
            ),
        )
        return Examples(self.work, rows, self.events)


def _given(antecedents: list[Antecedent]) -> dict[str, Sql]:
    longest = max(map(len, antecedents))
    places = range(1, longest + 1)
    rows = [(place, *(each * longest)[:longest]) for place, each in enumerate(antecedents)]
    return {
        "antecedents": bind("miners/gri/given", antecedents=rows, places=places),
        "covers": expression("miners/gri/covers", places=places),
    }
