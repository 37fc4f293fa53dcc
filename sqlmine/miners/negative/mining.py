"""Rules `A => not B`, between frequent items that meet far less often than chance predicts."""

import time
from dataclasses import replace

from sqlmine.apriori.census import Threshold, take_census
from sqlmine.apriori.items import code_items
from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.levels import LevelSearch
from sqlmine.apriori.limits import Guard
from sqlmine.apriori.roles import NOT_ANTECEDENT, NOT_CONSEQUENT, assign_roles
from sqlmine.counting.choice import make_counter
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.messages.wording import spell
from sqlmine.miners.item_notes import item_notes
from sqlmine.miners.mined import (
    Mined,
    group_columns,
    stored_bands,
    stored_groups,
    stored_itemsets,
    stored_levels,
)
from sqlmine.miners.negative.chance import MEETING_COLUMNS
from sqlmine.miners.negative.options import NegativeOptions
from sqlmine.options.shares import exact
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, as_query
from sqlmine.views.chance import dealt_counts, rounded
from sqlmine.views.schema import ResultSchema, stride_above

DEFAULT_SUPPORT = 0.01


def mine_negatives(work: Workspace, data: Transactions, options: NegativeOptions) -> Mined:
    started = time.perf_counter()
    support = options.min_support or (0 if options.min_count else DEFAULT_SUPPORT)
    threshold = Threshold.of(support, options.min_count, grouped=bool(data.groups))
    guard = Guard(options.limits.max_itemsets, options.limits.max_rules, max_length=2)
    with work.engine.transaction():
        census = take_census(work, data, threshold)
        roles = assign_roles(work, census, options.sides)
        coded = code_items(work, census, roles).keeping_any_count(work)
        counter = make_counter(
            work, coded, options.limits.method, guard, by_band=data.has_free_sizes
        )
    found = LevelSearch(work, coded, counter, guard, []).run(started)
    if (possible := 2 * sum(level.joined for level in found.levels[1:])) > options.limits.max_rules:
        raise guard.too_many_rules(f"The frequent items could form {possible:,} rules")
    lattice = replace(
        Lattice.checked(work, coded, replace(roles, sides=[]), found, []), roles=roles
    )
    items, itemsets = coded.items, lattice.itemsets
    offset = lattice.last_id  # added to an item's id, it stands for the item's absence
    rules = _rules(work, lattice, counter.bands, offset, options)
    schema = ResultSchema(
        stride_above(offset + items.rows),
        group_columns=group_columns(work, census),
        rule_columns=MEETING_COLUMNS,
    )
    labelled = stored_itemsets(itemsets, items, schema)
    with_absences = bind(
        "miners/negative/itemsets", itemsets=labelled, groups=census.groups, offset=offset
    )
    tables = {
        "groups": stored_groups(census, schema),
        "items": bind(
            "miners/negative/items", items=bind("miners/stored_items", items=items), offset=offset
        ),
        "itemsets": with_absences,
        "rules": as_query(rules),
        "levels": stored_levels(lattice, 1, 1),
    }
    notes, oddities = [], item_notes(work, census)
    if not rules.rows:
        notes.append(
            f"No frequent items avoid each other. Raise {spell('max_lift')}, or lower "
            f"{spell('min_expected')} or {spell('min_support')}."
        )
    chosen = {"min_support": support} if support else {}
    return Mined(
        tables, schema, lattice.published, rules.rows, *census.totals, notes, chosen, oddities
    )


def _rules(
    work: Workspace, lattice: Lattice, bands: Sql | None, offset: int, options: NegativeOptions
) -> Table:
    census, items, itemsets = lattice.coded.census, lattice.coded.items, lattice.itemsets
    bounds = {"min_expected": options.min_expected, "max_lift": float(exact(options.max_lift))}
    select = bind(
        "miners/negative/pairs",
        itemsets=itemsets,
        items=items,
        bands=bands,
        exclusive=census.data.exclusive_attributes(),
        **bounds,
    )
    pairs = work.table("pairs", select)
    tables = {"itemsets": itemsets, "items": items, "groups": census.groups}
    select = bind(
        "miners/negative/rules",
        pairs=pairs,
        dealt_counts=dealt_counts(tables | stored_bands(bands), pairs, longest=2),
        itemsets=itemsets,
        offset=offset,
        rounded=rounded("dealt"),
        confidence=exact(options.min_confidence),
        not_antecedent=NOT_ANTECEDENT,
        not_consequent=NOT_CONSEQUENT,
        **bounds,
    )
    return work.table("rules", select)
