"""Each item's and rule's rate in a group against the rest, counted in every group."""

from sqlmine.applying.rereading import mined_transactions, require_kind
from sqlmine.engines.base import Workspace
from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.mining.matching import match_sets
from sqlmine.requests import Comparing
from sqlmine.results.catalog import Catalog
from sqlmine.results.lazy import LazyTable
from sqlmine.results.publishing import Publisher
from sqlmine.results.record import Record
from sqlmine.results.selection import filtered, ordering, shown_columns, significance
from sqlmine.results.views import Views
from sqlmine.sql import Sql, identifier, nested, query
from sqlmine.wording import spell

MOST_CELLS = 100_000_000
SHOWN = ["antecedent", "consequent", "support_count", "rate", "rest_rate", "ratio", "holm_p"]


def compare(work: Workspace, catalog: Catalog, record: Record, request: Comparing) -> LazyTable:
    require_kind(record, "compare", "apriori")
    if not record.form.group_columns:
        raise SqlmineError(f"compare needs groups: mine with {spell('by')}.")
    rows, conditions = record.view("comparison"), significance(request.significant)
    notes: list[str] = []
    select = filtered(work.engine, rows, conditions, request.filter)
    if "comparison" not in record.details.views:
        cells, notes = _comparison(work, record)
        if record.home == catalog.home:
            Publisher(catalog).extend(record, "comparison", cells)
        else:  # on a read-only connection
            tables = record.tables() | {"comparison": nested(cells)}
            rows = nested(Views(work.engine, record, tables)["comparison"].select)
            select = work.answer(filtered(work.engine, rows, conditions, request.filter))
    order, sorted_by = ordering(work.engine, select, request.sort)
    rest = [
        Sql("p"),
        Sql("support_count DESC"),
        Sql("test_id"),
        *map(identifier, record.form.group_columns),
    ]
    shown = shown_columns(record, SHOWN + sorted_by)
    return LazyTable(work.engine, select, order + rest, "comparison", request.limit, shown, notes)


def _comparison(work: Workspace, record: Record) -> tuple[Sql, list[str]]:
    tables, clustered = record.tables(), "customer" in record.settings
    reread = mined_transactions(work, record)
    items = work.table("items", query("compare/pooled_items", items=reread.items))
    tests = work.table(
        "tests",
        query("compare/tests", items=items, rules=tables["rules"], itemsets=tables["itemsets"]),
    )
    if (cells := tests.rows * reread.census.groups.rows) > MOST_CELLS:
        raise TooLargeError(
            f"That is up to {cells:,} comparisons, and the limit is {MOST_CELLS:,}. Mine fewer rules: "
            f"raise {spell('min_count')}, or set {spell('max_length')} or {spell('top')}."
        )
    sets = work.table("sets", query("compare/sets", tests=tests))
    matched = match_sets(
        work,
        reread.data.lines,
        nested(query("compare/pooled_keys", items=items)),
        query("results/stored", table=sets),
        grouped=False,
        totals=[Sql("min(customer) AS customer")] * clustered,
    )
    clusters = work.table(
        "clusters",
        query("compare/clusters", transactions=matched.transactions, clustered=clustered),
    )
    counts = work.table(
        "counts", query("compare/cluster_counts", matches=matched.matches, clusters=clusters)
    )
    work.report("Testing the differences")
    cells_table = work.table("cells", query("compare/cells", tests=tests, sets=sets, counts=counts))
    exact = query(
        "statistics/fisher",
        rules=query("compare/tables", cells=cells_table, levels=tables["levels"]),
    )
    tails = query("statistics/normal_tails", squared=Sql("z_squared"))
    tested = work.table(
        "tested", query("compare/tested", tests=exact, clustered=[tails] * clustered)
    )
    adjusted = query("statistics/adjusted", tests=query("results/stored", table=tested), p=Sql("p"))
    return query("compare/stored", adjusted=adjusted, tests=tests), reread.notes
