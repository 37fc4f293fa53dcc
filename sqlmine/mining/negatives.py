"""Rules `A => not B`, between frequent items that meet far less often than chance predicts."""

import time
from dataclasses import replace

from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Coded, Threshold, code_items, take_census
from sqlmine.mining.constraints import NOT_ANTECEDENT, NOT_CONSEQUENT
from sqlmine.mining.counting.choice import make_counter
from sqlmine.mining.findings import (
    Findings,
    Form,
    group_columns,
    stored_groups,
    stored_itemsets,
    stored_levels,
    stride_above,
)
from sqlmine.mining.hints import case_twins
from sqlmine.mining.lattice import Lattice
from sqlmine.mining.levels import LevelSearch
from sqlmine.mining.limits import Guard
from sqlmine.settings import Negatives
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import nested, query
from sqlmine.thresholds import exact, terms
from sqlmine.wording import spell

DEFAULT_SUPPORT = 0.01


def mine_negatives(work: Workspace, data: Transactions, settings: Negatives) -> Findings:
    started = time.perf_counter()
    support = settings.min_support or (0 if settings.min_count else DEFAULT_SUPPORT)
    threshold = Threshold.of(support, settings.min_count, grouped=bool(settings.by))
    guard = Guard(settings.max_itemsets, settings.max_rules, max_length=2)
    with work.engine.transaction():
        census = take_census(work, data, threshold)
        roles = census.roles(work, settings)
        frequent = code_items(work, census, roles).items
        items = work.table("items", query("negatives/keep_all_pairs", items=frequent))
        coded = Coded(replace(census, lowest_minimum=1), items)
        counter = make_counter(work, coded, settings.method, guard)
    found = LevelSearch(work, coded, counter, guard, []).run(started)
    if (possible := 2 * sum(level.joined for level in found.levels[1:])) > settings.max_rules:
        raise guard.too_many_rules(f"The frequent items could form {possible:,} rules")
    lattice = replace(
        Lattice.checked(work, coded, replace(roles, sides=[]), found, []), roles=roles
    )
    itemsets = lattice.itemsets
    offset = lattice.last_id  # added to an item's id, it stands for the item's absence
    lift, confidence = exact(settings.max_lift), exact(settings.min_confidence)
    select = query(
        "negatives/rules",
        itemsets=itemsets,
        items=items,
        offset=offset,
        min_expected=settings.min_expected,
        **terms(lift, "lift_"),
        **terms(confidence),
        not_antecedent=NOT_ANTECEDENT,
        not_consequent=NOT_CONSEQUENT,
        exclusive=data.chosen["layout"] == "attributes",
    )
    rules = work.table("rules", select)
    form = Form(stride_above(offset + items.rows), group_columns=group_columns(work, census))
    labelled = nested(stored_itemsets(itemsets, items, form))
    with_absences = query(
        "negatives/itemsets", itemsets=labelled, groups=census.groups, offset=offset
    )
    tables = {
        "groups": stored_groups(census, form),
        "items": query(
            "negatives/items", items=query("results/stored_items", items=items), offset=offset
        ),
        "itemsets": with_absences,
        "rules": query("results/stored", table=rules),
        "levels": stored_levels(lattice, 1, 1),
    }
    notes, twins = [], case_twins(work, census)
    if not rules.rows:
        notes.append(
            f"No frequent items avoid each other. Raise {spell('max_lift')}, or lower "
            f"{spell('min_expected')} or {spell('min_support')}."
        )
    chosen = {"min_support": support} if support else {}
    return Findings(
        tables, form, lattice.published, rules.rows, *census.totals, notes, chosen, twins
    )
