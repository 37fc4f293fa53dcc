"""Mining association rules, from transactions to the tables that are stored."""

import time

from sqlmine.engines.base import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.mining.choice import make_counter
from sqlmine.mining.coding import code_items
from sqlmine.mining.findings import Findings
from sqlmine.mining.hints import case_twins, why_no_rules
from sqlmine.mining.levels import LevelSearch, gather_itemsets
from sqlmine.mining.limits import Guard
from sqlmine.mining.rules import RuleMaker
from sqlmine.settings import Mining
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import query
from sqlmine.thresholds import exact
from sqlmine.wording import spell


def mine_rules(work: Workspace, data: Transactions, settings: Mining) -> Findings:
    if settings.min_support is None and settings.min_count is None:
        raise SqlmineError(f"Give {spell('min_support')} or {spell('min_count')}.")
    guard = Guard(
        settings.max_itemsets, settings.max_rules, settings.max_length, settings.max_consequent
    )
    started = time.perf_counter()
    with work.engine.transaction():  # every pass over the source sees the same rows
        coded = code_items(work, data, exact(settings.min_support or 0), settings.min_count or 1)
        counter = make_counter(work, coded, settings.method, guard)
    levels = LevelSearch(work, coded, counter, guard).run(started)
    itemsets = gather_itemsets(work, coded, levels)
    maker = RuleMaker(work, itemsets, coded.transactions, exact(settings.min_confidence))
    rules = maker.rules(settings.max_consequent, guard)
    notes = case_twins(work, coded)
    if not rules.rows:
        notes.append(f"No rules. {why_no_rules(maker, coded, settings)}")
    figures = [
        (level.size, level.joined, level.pruned, level.frequent.rows, level.method, level.seconds)
        for level in levels
    ]
    return Findings(
        tables={
            "groups": query("results/stored_groups", groups=coded.groups),
            "items": query("results/stored_items", items=coded.items),
            "itemsets": query("results/stored", table=itemsets),
            "rules": query("results/stored", table=rules),
            "levels": query("results/levels", levels=figures),
        },
        itemsets=itemsets.rows,
        rules=rules.rows,
        transactions=coded.transactions,
        lines=coded.lines,
        rows_left_out=coded.rows_left_out,
        largest_consequent_id=coded.items.rows + (itemsets.rows * (settings.max_consequent > 1)),
        notes=notes,
    )
