"""Events in numbered periods, and the periods in which each entity is active."""

from dataclasses import dataclass

from sqlmine.apriori.roles import NOT_ANTECEDENT, NOT_CONSEQUENT
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.lags.events import Events
from sqlmine.miners.lags.options import LagOptions
from sqlmine.sources.times import period
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier

MOST_PERIODS = 2**30
MANY_ENTITIES = 20  # enough to tell a season's level from one entity's behaviour
SEASONS = 50  # for visits at times that are plain numbers


@dataclass(frozen=True)
class EventLog:
    events: Table  # see miners/lags/events.sql
    visits: Table  # see miners/lags/visits.sql
    items: Table
    step: str
    last: int  # period
    entities: int
    seasons: int
    entity_periods: int

    @property
    def is_seasonal(self) -> bool:
        return self.entities >= MANY_ENTITIES

    def antecedents(self, ids: range | None = None) -> Sql:
        return self._side(NOT_ANTECEDENT, ids or range(self.items.rows + 1))

    def consequents(self) -> Sql:
        return self._side(NOT_CONSEQUENT, range(self.items.rows + 1))

    def _side(self, barred: int, ids: range) -> Sql:
        return bind(
            "miners/lags/side",
            events=self.events,
            items=self.items,
            barred=barred,
            first_id=ids[0],
            last_id=ids[-1],
        )


def event_log(work: Workspace, data: Events, items: Table, options: LagOptions) -> EventLog:
    by_visit, lines = options.is_by_visit, data.visits.lines
    if by_visit:
        index, step = _season(data), "visit"
    else:
        index, step = period(identifier("time"), options.step, is_date=data.has_dates)
    timed = work.table(
        "timed",
        bind("miners/lags/timed", lines=lines, entity=data.entity, period=index, by_visit=by_visit),
    )
    span = bind_text("SELECT min(period), max(period) FROM timed", timed=timed)
    first, last = work.engine.row(span)
    if by_visit and first == last:
        raise SqlmineError("No entity has a second visit.")
    if not 0 < last - first < MOST_PERIODS:
        raise SqlmineError(
            f"With {spell('step', step)} the data span {counted(last - first + 1, 'period')}. "
            f"Choose a {'longer' if last > first else 'shorter'} step."
        )
    visits = work.table(
        "visits",
        bind("miners/lags/visits", timed=timed, first=first, last=last - first, by_visit=by_visit),
    )
    events = work.table(
        "events", bind("miners/lags/events", timed=timed, visits=visits, items=items, first=first)
    )
    work.release(timed)
    totals = work.engine.row(bind("miners/lags/totals", visits=visits))
    return EventLog(events, visits, items, step, last - first, *totals)


def _season(data: Events) -> Sql:
    if data.has_dates:
        return period(identifier("time"), "1 week", is_date=True)[0]
    return bind_text("percent_rank() OVER (ORDER BY time) * ($seasons - 1e-9)", seasons=SEASONS)
