"""Rules across time: A now, B some steps later, against each entity's own habits."""

from dataclasses import dataclass, replace

from sqlmine.engines.base import Table, Workspace
from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.mining.coding import Threshold, code_items, take_census
from sqlmine.mining.constraints import NOT_ANTECEDENT, NOT_CONSEQUENT
from sqlmine.mining.findings import Findings, Form, stride_above
from sqlmine.mining.measures import SIGNIFICANT
from sqlmine.settings import Lagging
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sources.times import period
from sqlmine.sources.transactions import Transactions
from sqlmine.sources.vocabulary import names_item, names_label
from sqlmine.sql import Sql, fragment, identifier, query
from sqlmine.thresholds import exact, terms
from sqlmine.wording import counted, spell

LAG_COLUMNS = {"lag": "INTEGER", "expected_count": "DOUBLE", "adjusted_p": "DOUBLE"}
MANY_ENTITIES = 20  # enough to tell a period's level from one entity's behaviour
MOST_PERIODS = 2**30
MOST_JOINED = 10**10
MOST_LEVELS = 200_000_000  # items times periods times lags


def read_log(work: Workspace, origin: Origin, settings: Lagging) -> Transactions:
    """A transaction is an entity at a time."""
    if not settings.time or settings.transaction or settings.weight:
        raise SqlmineError(
            f"Say which column holds the {spell('time')}, and whose it is with {spell('entity')}; "
            f"{spell('transaction')} and {spell('weight')} do not apply."
        )
    ids = [*filter(None, [settings.entity]), settings.time]
    others = work.engine.columns(origin.rows.relation).keys() - set(ids)
    has_items = (
        settings.item or len(others) == 1 or any(names_item(n) or names_label(n) for n in others)
    )
    layout = settings.layout or (None if has_items else "attributes")
    return read_transactions(work, origin, replace(settings, transaction=ids, layout=layout))


@dataclass(frozen=True)
class Log:
    events: Table  # entity_id, period, item_id
    items: Table
    entities: int
    last: int  # period

    def side(self, barred: int) -> Sql:
        return query("lags/side", events=self.events, items=self.items, barred=barred)

    @property
    def sides(self) -> dict[str, Sql]:
        return {"antecedents": self.side(NOT_ANTECEDENT), "consequents": self.side(NOT_CONSEQUENT)}


def mine_lags(work: Workspace, data: Transactions, settings: Lagging) -> Findings:
    census = take_census(work, data, Threshold(count=settings.min_count))
    roles = census.roles(work, settings)
    items = code_items(work, census, roles).items
    log, step = _log(work, data, items, settings)
    is_window = settings.min_gap is not None or settings.max_gap is not None
    max_lag = 1 if is_window else min(settings.max_lag, log.last)
    reach = (settings.max_gap or log.last) if is_window else max_lag
    _check_size(work, log, reach)
    work.report("Following up")
    counts = (
        _by_window(log, settings) if is_window else _by_lag(work, log, max_lag, settings.min_count)
    )
    tested = query(
        "lags/tested",
        counts=counts,
        items=items,
        family=float(max_lag * roles.ordered_pairs()),
        exclusive=data.chosen["layout"] == "attributes",
    )
    lags = work.table("lags", tested)
    rules = work.table("rules", _peaks(lags, settings))
    itemsets = work.table("itemsets", query("lags/itemsets", items=items, events=log.events))
    tables = {
        "groups": query(
            "results/one_group",
            transactions=log.entities * (log.last + 1),
            threshold=settings.min_count,
        ),
        "items": query("results/stored_items", items=items),
        **{
            name: query("results/stored", table=table)
            for name, table in (("itemsets", itemsets), ("rules", rules), ("lags", lags))
        },
    }
    sure = fragment(
        "SELECT count(*) FROM $rules WHERE adjusted_p <= $level", rules=rules, level=SIGNIFICANT
    )
    whose = f" of {log.entities:,} entities" if settings.entity else ""
    notes = [
        f"Followed {counted(log.last + 1, 'period')}{whose} with {spell('step', step)}. "
        f"{work.engine.value(sure):,} of the rules are more than chance (adjusted_p at most {SIGNIFICANT})."
    ]
    del data.chosen["transaction"]  # it follows from the entity and the time
    form = Form(stride_above(items.rows), rule_columns=LAG_COLUMNS, has_own_counts=True)
    return Findings(tables, form, itemsets.rows, rules.rows, *census.totals, notes, {"step": step})


def _log(work: Workspace, data: Transactions, items: Table, settings: Lagging) -> tuple[Log, str]:
    entity = Sql("0")
    if settings.entity:
        entity = fragment("transaction_id.$part", part=identifier(data.chosen["transaction"][0]))
    is_date = work.engine.columns(data.lines)["time"] == "TIMESTAMP"
    index, step = period(identifier("time"), settings.step, is_date=is_date)
    visits = work.table(
        "visits", query("lags/visits", lines=data.lines, entity=entity, period=index)
    )
    span = fragment(
        "SELECT count(DISTINCT entity), min(period), max(period) FROM $visits", visits=visits
    )
    entities, first, last = work.engine.row(span)
    if not 0 < last - first < MOST_PERIODS:
        raise SqlmineError(
            f"With {spell('step', step)} the data span {counted(last - first + 1, 'period')}. "
            f"Choose a {'longer' if last > first else 'shorter'} step."
        )
    events = work.table("events", query("lags/events", visits=visits, items=items, first=first))
    work.release(visits)
    return Log(events, items, entities, last - first), step


def _check_size(work: Workspace, log: Log, reach: int) -> None:
    joined = work.engine.value(query("lags/work", reach=reach, **log.sides))
    levels = log.items.rows * log.last * reach * (log.entities >= MANY_ENTITIES)
    if joined > MOST_JOINED or levels > MOST_LEVELS:
        raise TooLargeError(
            f"Following up these events would take about {max(joined, levels):,.0f} steps. Lengthen "
            f"{spell('step')}, shorten {spell('max_lag')} or {spell('max_gap')}, raise "
            f"{spell('min_count')}, or name an {spell('antecedent')}."
        )


def _by_lag(work: Workspace, log: Log, max_lag: int, min_count: int) -> Sql:
    items, seasonal = max(1, log.items.rows), log.entities >= MANY_ENTITIES
    # Without seasons, all that matters of a period is whether it is too near the end.
    merged = 0 if seasonal else log.last - max_lag
    periods = log.last + 1 - merged

    def counted_in_cells(name: str, depth: int, **bindings: object) -> Table:
        cells = items * depth * items
        select = query(f"lags/{name}", cells=cells, items=items, **log.sides, **bindings)
        return work.table(name, select, slots=cells if cells <= work.engine.most_slots() else 0)

    followed = counted_in_cells("followed", max_lag, max_lag=max_lag, last=log.last)
    return query(
        "lags/by_lag",
        counts=query("lags/lag_counts", followed=followed, items=items, max_lag=max_lag),
        habits=counted_in_cells("habits", periods, periods=periods, merged=merged),
        events=log.events,
        items=items,
        periods=periods,
        merged=merged,
        last=log.last,
        entities=log.entities,
        seasonal=seasonal,
        max_lag=max_lag,
        each_lag=list(range(1, max_lag + 1)),
        min_count=min_count,
    )


def _by_window(log: Log, settings: Lagging) -> Sql:
    min_gap = 1 if settings.min_gap is None else settings.min_gap
    if settings.max_gap is not None and settings.max_gap < min_gap:
        raise SqlmineError(f"{spell('max_gap')} cannot be below {spell('min_gap', min_gap)}.")
    return query(
        "lags/by_window",
        min_gap=min_gap,
        max_gap=log.last if settings.max_gap is None else settings.max_gap,
        open_ended=settings.max_gap is None,
        is_open_ended=settings.max_gap is None,
        last=log.last,
        entities=log.entities,
        min_count=settings.min_count,
        **log.sides,
    )


def _peaks(lags: Table, settings: Lagging) -> Sql:
    support, confidence = exact(settings.min_support or 0), exact(settings.min_confidence)
    return query(
        "lags/peaks",
        lags=lags,
        repurchase=settings.repurchase,
        min_count=settings.min_count,
        **terms(support, "support_"),
        **terms(confidence),
        min_lift=float(exact(settings.min_lift or 0)),
    )
