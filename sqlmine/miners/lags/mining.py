"""Rules across time: A now, B some steps later, against each entity's own habits."""

from dataclasses import dataclass
from itertools import pairwise

from sqlmine.apriori.census import Threshold, take_census
from sqlmine.apriori.items import code_items
from sqlmine.apriori.roles import NOT_ANTECEDENT, NOT_CONSEQUENT, assign_roles
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.item_notes import item_notes
from sqlmine.miners.lags.events import Events
from sqlmine.miners.lags.options import LagOptions
from sqlmine.miners.mined import Mined
from sqlmine.options.shares import exact
from sqlmine.sources.times import period
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_query, identifier, union_all
from sqlmine.views.rule_tests import SIGNIFICANT
from sqlmine.views.schema import ResultSchema, stride_above

LAG_COLUMNS = {"lag": "INTEGER", "expected_count": "DOUBLE", "adjusted_p": "DOUBLE"}
MANY_ENTITIES = 20  # enough to tell a period's level from one entity's behaviour
MOST_PERIODS = 2**30
MOST_COUNTS = 50_000_000  # of a pair and a lag
BATCH_CELLS = 8_000_000
MOST_EVENT_MATCHES = 10**10
MOST_LEVELS = 200_000_000  # items times periods times lags


@dataclass(frozen=True)
class EventLog:
    events: Table  # entity_id, period, item_id
    items: Table
    entities: int
    last: int  # period

    def sides(self, antecedent_ids: range | None = None) -> dict[str, Sql]:
        every_id = range(self.items.rows + 1)
        return {
            "antecedents": self._side(NOT_ANTECEDENT, antecedent_ids or every_id),
            "consequents": self._side(NOT_CONSEQUENT, every_id),
        }

    def _side(self, barred: int, ids: range) -> Sql:
        return bind(
            "miners/lags/side",
            events=self.events,
            items=self.items,
            barred=barred,
            first_id=ids[0],
            last_id=ids[-1],
        )


def mine_lags(work: Workspace, data: Events, options: LagOptions) -> Mined:
    census = take_census(work, data.visits, Threshold(count=options.min_count))
    roles = assign_roles(work, census, options.sides)
    items = code_items(work, census, roles).items
    log, step = _log(work, data, items, options)
    gaps = _gaps(log, options)
    max_lag = 1 if gaps else min(options.max_lag, log.last)
    batches, parts = _batches(work, log, max_lag, gaps), []
    for number, antecedent_ids in enumerate(batches, 1):
        work.report(f"Following up, part {number} of {len(batches)}")
        sides = log.sides(antecedent_ids)
        scaffolding: list[Table] = []
        if gaps:
            counts = _by_window(log, sides, gaps, options)
        else:
            counts, scaffolding = _by_lag(work, log, sides, max_lag, options.min_count)
        tested = bind(
            "miners/lags/tested",
            counts=counts,
            items=items,
            family=float(max_lag * roles.ordered_pairs()),
            exclusive=data.visits.exclusive_attributes(),
        )
        parts.append(work.table("lags", tested))
        work.release(*scaffolding)
    lags = union_all(parts)
    rules = work.table("rules", _peaks(lags, options))
    itemsets = work.table("itemsets", bind("miners/lags/itemsets", items=items, events=log.events))
    tables = {
        "groups": bind(
            "miners/one_group",
            transactions=log.entities * (log.last + 1),
            threshold=options.min_count,
        ),
        "items": bind("miners/stored_items", items=items),
        **{
            name: as_query(table)
            for name, table in (("itemsets", itemsets), ("rules", rules), ("lags", lags))
        },
    }
    select = bind_text(
        "SELECT count(*) FROM rules WHERE adjusted_p <= $level", rules=rules, level=SIGNIFICANT
    )
    sure = work.engine.value(select)
    whose = f" of {log.entities:,} entities" if options.entity else ""
    notes = [
        f"Followed {counted(log.last + 1, 'period')}{whose} with {spell('step', step)}. "
        f"{sure:,} of the rules {'is' if sure == 1 else 'are'} more than chance (adjusted_p at most {SIGNIFICANT})."
    ]
    schema = ResultSchema(stride_above(items.rows), rule_columns=LAG_COLUMNS, has_own_counts=True)
    return Mined(
        tables,
        schema,
        itemsets.rows,
        rules.rows,
        *census.totals,
        notes,
        {"step": step},
        item_notes(work, census),
    )


def _log(work: Workspace, data: Events, items: Table, options: LagOptions) -> tuple[EventLog, str]:
    index, step = period(identifier("time"), options.step, is_date=data.has_dates)
    visits = work.table(
        "visits",
        bind("miners/lags/visits", lines=data.visits.lines, entity=data.entity, period=index),
    )
    span = bind_text(
        "SELECT count(DISTINCT entity), min(period), max(period) FROM visits", visits=visits
    )
    entities, first, last = work.engine.row(span)
    if not 0 < last - first < MOST_PERIODS:
        raise SqlmineError(
            f"With {spell('step', step)} the data span {counted(last - first + 1, 'period')}. "
            f"Choose a {'longer' if last > first else 'shorter'} step."
        )
    events = work.table(
        "events", bind("miners/lags/events", visits=visits, items=items, first=first)
    )
    work.release(visits)
    return EventLog(events, items, entities, last - first), step


def _gaps(log: EventLog, options: LagOptions) -> range | None:
    """The steps from an antecedent that its window covers, if one is asked for."""
    if options.min_gap is None and options.max_gap is None:
        return None
    min_gap = 1 if options.min_gap is None else options.min_gap
    max_gap = max(log.last, min_gap) if options.max_gap is None else options.max_gap
    if max_gap < min_gap:
        raise SqlmineError(f"{spell('max_gap')} cannot be below {spell('min_gap', min_gap)}.")
    return range(min_gap, max_gap + 1)


def _batches(work: Workspace, log: EventLog, max_lag: int, gaps: range | None) -> list[range]:
    """Ranges of antecedents whose counts fit in memory together. Refuses a job that is too large."""
    periods, seasonal = log.last + 1, log.entities >= MANY_ENTITIES
    reach = 2 * len(gaps) if gaps else max_lag
    select = bind(
        "miners/lags/work",
        reach=reach,
        starts=periods // len(gaps) + 1 if gaps else periods,
        repeats=2 if gaps else max_lag,
        habit_rows=1 if gaps else periods,
        **log.sides(),
    )
    sizes = work.engine.rows(select)
    consequents = work.engine.value(
        bind_text(
            "SELECT count(*) FROM items WHERE roles & $barred = 0",
            items=log.items,
            barred=NOT_CONSEQUENT,
        )
    )
    counts = sum(min(followed, consequents * max_lag) for _, followed, _ in sizes)
    joined = sum(max(followed, habits) for _, followed, habits in sizes)
    levels = 0 if gaps else log.items.rows * log.last * max_lag * seasonal
    for size, most, what in (
        (counts, MOST_COUNTS, "counts of a pair and a lag"),
        (joined, MOST_EVENT_MATCHES, "matches of two events"),
        (levels, MOST_LEVELS, "rates of an item in a period"),
    ):
        if size > most:
            raise TooLargeError(
                f"Following up these events would need about {size:,.0f} {what}, and the limit is "
                f"{most:,}. Raise {spell('min_count')} to leave out rare items, name an "
                f"{spell('antecedent')}, lengthen {spell('step')}, or shorten "
                f"{spell('max_gap' if gaps else 'max_lag')}."
            )
    cells = consequents * (periods if seasonal else max_lag + 1)
    starts, filled = [0], 0.0
    for item_id, followed, habits in sizes:
        size = followed if gaps else min(max(followed, habits), cells)
        if filled and filled + size > BATCH_CELLS:
            starts.append(item_id)
            filled = 0
        filled += size
    return [range(*ends) for ends in pairwise([*starts, log.items.rows + 1])]


def _by_lag(
    work: Workspace, log: EventLog, sides: dict[str, Sql], max_lag: int, min_count: int
) -> tuple[Sql, list[Table]]:
    """The counts, and the scratch tables that they read."""
    items, seasonal = max(1, log.items.rows), log.entities >= MANY_ENTITIES
    # Without seasons, all that matters of a period is whether it is too near the end.
    merged = 0 if seasonal else log.last - max_lag
    periods = log.last + 1 - merged

    def counted_in_cells(name: str, depth: int, **bindings: object) -> Table:
        cells = items * depth * items
        select = bind(f"miners/lags/{name}", cells=cells, items=items, **sides, **bindings)
        return work.table(name, select, slots=cells if cells <= work.engine.most_slots() else 0)

    followed = counted_in_cells("followed", max_lag, max_lag=max_lag, last=log.last)
    habits = counted_in_cells("habits", periods, periods=periods, merged=merged)
    counts = bind(
        "miners/lags/by_lag",
        counts=bind("miners/lags/lag_counts", followed=followed, items=items, max_lag=max_lag),
        habits=habits,
        events=log.events,
        items=items,
        periods=periods,
        merged=merged,
        last=log.last,
        entities=log.entities,
        is_seasonal=seasonal,
        max_lag=max_lag,
        each_lag=list(range(1, max_lag + 1)),
        min_count=min_count,
    )
    return counts, [followed, habits]


def _by_window(log: EventLog, sides: dict[str, Sql], gaps: range, options: LagOptions) -> Sql:
    return bind(
        "miners/lags/by_window",
        min_gap=gaps[0],
        max_gap=gaps[-1],
        width=len(gaps),
        is_open_ended=options.max_gap is None,
        last=log.last,
        entities=log.entities,
        min_count=options.min_count,
        **sides,
    )


def _peaks(lags: Sql, options: LagOptions) -> Sql:
    support, confidence = exact(options.min_support or 0), exact(options.min_confidence)
    return bind(
        "miners/lags/peaks",
        lags=lags,
        repurchase=options.repurchase,
        min_count=options.min_count,
        support=support,
        confidence=confidence,
        min_lift=float(exact(options.min_lift or 0)),
    )
