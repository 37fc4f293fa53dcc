"""Each item's and rule's rate in a group against the rest, counted in every group."""

from dataclasses import replace

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.rereading import RecodedData, in_stored_terms, mined_transactions
from sqlmine.analysis.selection import ordering, shown_columns, significance, with_filter
from sqlmine.counting.matching import match_sets
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.messages.wording import spell
from sqlmine.options.answers import Comparing
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier, union_all
from sqlmine.store.catalog import Catalog, writing
from sqlmine.store.record import Record
from sqlmine.store.writer import ResultWriter
from sqlmine.views.schema import labelled_itemsets

MOST_CELLS = 100_000_000
USUAL_CELLS = 5_000_000  # past this, only the commonest rules are compared
# The columns of a cell that make its 2x2 table.
BY_TRANSACTION = {"all": "all_base", "own": "base", "all_with": "all_hits", "own_with": "hits"}
BY_CLUSTER = {"all": "all_clusters", "own": "clusters", "all_with": "all_keen", "own_with": "keen"}
SHOWN = ["antecedent", "consequent", "support_count", "rate", "rest_rate", "ratio", "holm_p"]


def compare(
    work: Workspace, catalog: Catalog, record: Record, request: Comparing
) -> tuple[Answer | None, list[str]]:
    """Stores the comparison, if the result lacks it, and gives notes on it.

    Where it cannot be stored, on a read-only connection, it gives the table too.
    """
    record.require_applicable("compare")
    if not record.schema.group_columns:
        raise SqlmineError(f"compare needs groups: mine with {spell('by')}.")
    if "comparison" in record.details.views:
        return None, []
    reread = mined_transactions(work, record)
    cells = _comparison(work, record, record.tables(), reread)
    if record.home != catalog.home:
        tables = record.tables() | {"comparison": cells}
        rows = record.kind.view("comparison").select(record.stored(work.engine, tables))
        select = work.answer(_chosen(work.engine, rows, request))
        notes = reread.notes + _left_out(work.engine, cells)
        return replace(_table(work.engine, record, select, request), notes=notes), []
    with writing(work.engine) as now:
        if (stored := now.get(record.name)).result_id != record.result_id:
            raise SqlmineError(f"{record.name} was mined again meanwhile. Try once more.")
        ResultWriter(now).extend(stored, "comparison", cells)
    return None, reread.notes


def select_comparison(engine: Engine, record: Record, request: Comparing) -> Answer:
    if "comparison" not in record.details.views:
        raise SqlmineError(f"{record.name} has been mined anew. Compare it again.")
    table = _table(engine, record, _chosen(engine, record.view("comparison"), request), request)
    return replace(table, notes=_left_out(engine, record.table("comparison")))


def _left_out(engine: Engine, cells: Sql) -> list[str]:
    if "all_tests" not in engine.columns(cells):  # format 1
        return []
    select = bind_text("SELECT max(all_tests) - max(test_id) FROM cells", cells=cells)
    if not (rules := engine.value(select)):
        return []
    return [f"Left out the {rules:,} rarest rules, to keep to {USUAL_CELLS:,} comparisons."]


def _chosen(engine: Engine, rows: Sql, request: Comparing) -> Sql:
    return with_filter(engine, rows, significance(request.significant), request.filter)


def _table(engine: Engine, record: Record, select: Sql, request: Comparing) -> Answer:
    order, sorted_by = ordering(engine, select, request.sort)
    rest = [
        Sql("p"),
        Sql("support_count DESC"),
        Sql("test_id"),
        *map(identifier, record.schema.group_columns),
    ]
    shown = shown_columns(record, SHOWN + sorted_by)
    return Answer(engine, select, order + rest, "comparison", request.limit, shown)


def comparison_of_run(
    work: Workspace, record: Record, tables: dict[str, Sql], data: Transactions
) -> Sql:
    """For a result that is not stored yet, so that the two are stored together or not at all."""
    script = list(work.script)
    cells = _comparison(work, record, tables, in_stored_terms(work, record, tables, data))
    work.script = script
    return cells


def _comparison(
    work: Workspace, record: Record, tables: dict[str, Sql], reread: RecodedData
) -> Sql:
    clustered = "customer" in record.settings
    items = work.table("items", bind("analysis/compare/pooled_items", items=reread.items))
    tests = work.table(
        "tests",
        bind(
            "analysis/compare/tests",
            items=items,
            rules=tables["rules"],
            itemsets=labelled_itemsets(record.schema, tables),
            most=USUAL_CELLS // reread.census.groups.rows,
        ),
    )
    if (cells := tests.rows * reread.census.groups.rows) > MOST_CELLS:
        raise TooLargeError(
            f"That is up to {cells:,} comparisons, and the limit is {MOST_CELLS:,}. Mine fewer items: "
            f"raise {spell('min_count')}."
        )
    sets = work.table("sets", bind("analysis/compare/sets", tests=tests))
    matched = match_sets(
        work,
        reread.data.lines,
        bind("analysis/compare/pooled_keys", items=items),
        sets,
        grouped=False,
        totals=[Sql("min(customer) AS customer")] * clustered,
    )
    clusters = work.table(
        "clusters",
        bind(
            "analysis/compare/clusters", transactions=matched.transactions, is_clustered=clustered
        ),
    )
    counts = work.table(
        "counts",
        bind("analysis/compare/cluster_counts", matches=matched.matches, clusters=clusters),
    )
    work.report("Testing the differences")
    totals = work.table("totals", bind("analysis/compare/totals", sets=sets, counts=counts))
    cells_table = work.table(
        "cells", bind("analysis/compare/cells", tests=tests, totals=totals, counts=counts)
    )
    exact = union_all(
        _fisher(cells_table, each) for each in [BY_TRANSACTION] + [BY_CLUSTER] * clustered
    )
    tested = work.table(
        "tested",
        bind("analysis/compare/tested", cells=cells_table, tests=exact, levels=tables["levels"]),
    )
    adjusted = bind("views/statistics/adjusted", tests=tested, p=Sql("p"))
    return bind("analysis/compare/stored", adjusted=adjusted, tests=tests)


def _fisher(cells: Sql, columns: dict[str, str]) -> Sql:
    names = {blank: Sql(column) for blank, column in columns.items()}
    return bind(
        "views/statistics/fisher", rules=bind("analysis/compare/tables", cells=cells, **names)
    )
