"""Rules across time: A now, B some steps later, against each entity's own habits."""

from itertools import pairwise

from sqlmine.apriori.census import Threshold, take_census
from sqlmine.apriori.items import code_items
from sqlmine.apriori.roles import NOT_CONSEQUENT, assign_roles
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.item_notes import item_notes
from sqlmine.miners.lags.chance import Chances
from sqlmine.miners.lags.events import Events
from sqlmine.miners.lags.log import EventLog, event_log
from sqlmine.miners.lags.options import LagOptions
from sqlmine.miners.mined import Mined
from sqlmine.options.shares import exact
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_query, union_all
from sqlmine.views.chance import SIGNIFICANT, rounded
from sqlmine.views.schema import ResultSchema, stride_above

LAG_COLUMNS = {"lag": "INTEGER", "expected_count": "DOUBLE", "adjusted_p": "DOUBLE"}
MOST_COUNTS = 50_000_000  # of a pair and a lag
BATCH_CELLS = 8_000_000
MOST_EVENT_MATCHES = 10**10
MOST_LEVELS = 20_000_000  # items times seasons
MOST_CHANCES = 200_000_000  # for windows: each entity's items times its active periods


def mine_lags(work: Workspace, data: Events, options: LagOptions) -> Mined:
    census = take_census(work, data.visits, Threshold(count=options.min_count))
    roles = assign_roles(work, census, options.sides)
    items = code_items(work, census, roles).items
    log = event_log(work, data, items, options)
    gaps = _gaps(log, options)
    max_lag = 1 if gaps else min(options.furthest_lag, log.last)
    batches, parts = _batches(work, log, max_lag, gaps), []
    chances = Chances.of(work, log)
    paged = _in_pages(work, log, chances) if gaps else {}
    for number, antecedent_ids in enumerate(batches, 1):
        work.report(f"Following up, part {number} of {len(batches)}")
        antecedents = log.antecedents(antecedent_ids)
        scaffolding: list[Table] = []
        if gaps:
            counts = _by_window(log, paged, antecedents, gaps, options)
        else:
            counts, scaffolding = _by_lag(
                work, log, chances, antecedents, max_lag, options.min_count
            )
        tested = bind(
            "miners/lags/tested",
            counts=counts,
            rounded=rounded("expected_count"),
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
            transactions=log.entity_periods,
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
        f"Followed {counted(log.last + 1, 'period')}{whose} with {spell('step', log.step)}. "
        f"{sure:,} of the rules {'is' if sure == 1 else 'are'} more than chance (adjusted_p at most {SIGNIFICANT})."
    ]
    schema = ResultSchema(
        stride_above(items.rows),
        rule_columns=LAG_COLUMNS,
        has_own_counts=True,
        has_base_rates=False,
    )
    return Mined(
        tables,
        schema,
        itemsets.rows,
        rules.rows,
        *census.totals,
        notes,
        {"step": log.step},
        item_notes(work, census),
    )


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
    periods = log.last + 1
    reach = 2 * len(gaps) if gaps else max_lag
    select = bind(
        "miners/lags/work",
        reach=reach,
        starts=periods // len(gaps) + 1 if gaps else periods,
        repeats=2 if gaps else max_lag,
        habit_rows=1 if gaps else periods,
        antecedents=log.antecedents(),
        consequents=log.consequents(),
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
    select = bind("miners/lags/chance_count", events=log.events, visits=log.visits)
    chances = work.engine.value(select) or 0
    for size, most, what in (
        (counts, MOST_COUNTS, "counts of a pair and a lag"),
        (joined + chances, MOST_EVENT_MATCHES, "matches of two events"),
        (
            log.items.rows * log.seasons * log.is_seasonal,
            MOST_LEVELS,
            "levels of an item in a period",
        ),
        (chances * bool(gaps), MOST_CHANCES, "chances of an entity's item in a period"),
    ):
        if size > most:
            raise TooLargeError(
                f"Following up these events would need about {size:,.0f} {what}, and the limit is "
                f"{most:,}. Raise {spell('min_count')} to leave out rare items, name an "
                f"{spell('antecedent')}, lengthen {spell('step')}, or shorten "
                f"{spell('max_gap' if gaps else 'max_lag')}."
            )
    cells = consequents * max_lag
    starts, filled = [0], 0.0
    for item_id, followed, habits in sizes:
        size = max(followed, habits) if gaps else min(habits * max_lag, cells)
        if filled and filled + size > BATCH_CELLS:
            starts.append(item_id)
            filled = 0
        filled += size
    return [range(*ends) for ends in pairwise([*starts, log.items.rows + 1])]


def _by_lag(
    work: Workspace, log: EventLog, chances: Chances, antecedents: Sql, max_lag: int, min_count: int
) -> tuple[Sql, list[Table]]:
    """The counts, and the scratch tables that they read."""
    items = max(1, log.items.rows)
    cells = items * max_lag * items
    select = bind(
        "miners/lags/followed",
        cells=cells,
        items=items,
        antecedents=antecedents,
        consequents=log.consequents(),
        max_lag=max_lag,
        last=log.last,
    )
    followed = work.table("followed", select, slots=_slots(work, cells))
    lags = list(range(1, max_lag + 1))
    ahead = work.table(
        "ahead", bind("miners/lags/ahead", antecedents=antecedents, visits=log.visits, lags=lags)
    )
    selects = (
        bind(
            "miners/lags/expected",
            ahead=ahead,
            items=items,
            cells=items**2,
            chance_now=chances.in_period(),
            chances=[(lag, chances.in_period(f"_{lag}")) for lag in lags],
            is_repurchase=is_repurchase,
            **chances.tables,
        )
        for is_repurchase in (False, True)
    )
    expected = [
        work.table("expected", select, slots=_slots(work, items**2, max_lag)) for select in selects
    ]
    counts = bind(
        "miners/lags/by_lag",
        counts=bind("miners/lags/lag_counts", followed=followed, items=items, max_lag=max_lag),
        expected=union_all(expected),
        antecedents=antecedents,
        visits=log.visits,
        max_lag=max_lag,
        min_count=min_count,
    )
    return counts, [followed, ahead, *expected]


def _slots(work: Workspace, cells: int, figures: int = 1) -> int:
    """The cells, if an array with so many figures in each fits in memory."""
    return cells if cells * figures <= work.engine.most_slots() else 0


def _in_pages(work: Workspace, log: EventLog, chances: Chances) -> dict[str, Sql]:
    pages = work.table("pages", bind("miners/lags/pages", visits=log.visits))
    select = bind(
        "miners/lags/paged_chances", pages=pages, chance=chances.in_period(), **chances.tables
    )
    return {"pages": pages, "chances": work.table("chances", select, as_written=True)}


def _by_window(
    log: EventLog, paged: dict[str, Sql], antecedents: Sql, gaps: range, options: LagOptions
) -> Sql:
    return bind(
        "miners/lags/by_window",
        min_gap=gaps[0],
        max_gap=gaps[-1],
        width=len(gaps),
        is_open_ended=options.max_gap is None,
        entities=log.entities,
        min_count=options.min_count,
        antecedents=antecedents,
        consequents=log.consequents(),
        **paged,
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
