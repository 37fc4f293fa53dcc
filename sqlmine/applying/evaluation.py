"""The rules' counts on other data."""

from dataclasses import replace
from typing import Any

from sqlmine.applying.answers import deliver
from sqlmine.applying.rereading import Reread, other_transactions, require_kind
from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting.choice import make_counter
from sqlmine.mining.given_sets import count_sets
from sqlmine.mining.limits import Guard
from sqlmine.mining.measures import main_measures
from sqlmine.requests import Applying
from sqlmine.results.catalog import Catalog
from sqlmine.results.lazy import Fetch, LazyTable
from sqlmine.results.record import Record
from sqlmine.results.selection import rule_sides, shown_columns, ties
from sqlmine.sql import Sql, fragment, identifier, nested, query

SHOWN = [
    "antecedent",
    "consequent",
    "support_count",
    "new_support_count",
    "confidence",
    "new_confidence",
    "lift",
    "new_lift",
]


def evaluate(work: Workspace, catalog: Catalog, record: Record, request: Applying) -> LazyTable:
    require_kind(record, "evaluate", "apriori", "gri")
    reread = other_transactions(work, record, request, "max_basket_size")
    if request.source is None and request.query is None:
        reread.notes.append("This is the mined source; only rows that were not mined test a rule.")
    tables, form = record.tables(), record.form
    count = _by_levels if record.kind == "apriori" else _by_matching
    recounted = query(
        "applying/recounted_rules",
        counts=work.table("counts", count(work, reread, tables["itemsets"])),
        rules=tables["rules"],
        itemsets=tables["itemsets"],
        groups=reread.census.groups,
    )
    new_form = replace(form, has_own_counts=True)
    select = query(
        "applying/evaluation",
        mined=record.view("rules"),
        new=main_measures(new_form, tables | {"rules": nested(recounted)}),
        extras=list(map(identifier, form.group_columns)),
    )
    answer = deliver(work, catalog, select, request.into)
    order = [Sql("lift DESC"), *ties("rule_id")]
    shown = shown_columns(record, SHOWN)
    fetch = _own_sides(work, record)
    return LazyTable(work.engine, answer, order, "rule", None, shown, reread.notes, fetch)


def _own_sides(work: Workspace, record: Record) -> Fetch:
    """The answer outlasts a refresh, so it needs its own copy of what its rule ids stand for."""
    copies = {
        name: work.answer(
            fragment("SELECT $columns FROM $table", columns=Sql(columns), table=record.table(name))
        )
        for name, columns in (
            ("items", "item_id, item, negated"),
            ("itemsets", "itemset_id, item_ids"),
        )
    }

    def fetch(table: LazyTable) -> list[tuple[Any, ...]]:
        tables = {name: nested(rows) for name, rows in copies.items()}
        return rule_sides(record.form.stride, tables)(table)

    return fetch


def _by_levels(work: Workspace, reread: Reread, itemsets: Sql) -> Sql:
    """Apriori's sets come with all their subsets, so the level counters serve."""
    coded = Coded(reread.census, reread.items)
    return count_sets(work, coded, make_counter(work, coded, "auto", Guard.none()), itemsets)


def _by_matching(work: Workspace, reread: Reread, itemsets: Sql) -> Sql:
    matched = reread.match(
        work, fragment("SELECT itemset_id AS set_id, item_ids FROM $sets", sets=itemsets)
    )
    return query(
        "applying/match_counts", matches=matched.matches, transactions=matched.transactions
    )
