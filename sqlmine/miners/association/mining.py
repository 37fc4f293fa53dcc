"""Mining association rules, from transactions to the tables that are stored."""

from dataclasses import replace
from typing import Any

from sqlmine.apriori.census import Threshold
from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.rules import RuleMaker
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell, spell_all
from sqlmine.miners.association.figures import VALUE_COLUMNS, add_figures, figure_columns
from sqlmine.miners.association.hints import small_groups, why_no_rules
from sqlmine.miners.association.options import MineOptions
from sqlmine.miners.association.rule_filter import RuleFilter
from sqlmine.miners.association.search import Search
from sqlmine.miners.association.support import count_for_groups, supports_to_try
from sqlmine.miners.item_notes import item_notes
from sqlmine.miners.mined import (
    Mined,
    group_columns,
    stored_bands,
    stored_groups,
    stored_itemsets,
    stored_levels,
)
from sqlmine.options.shares import exact
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, as_query
from sqlmine.views.measures import check_rank_by
from sqlmine.views.schema import ANY_SIZE, ResultSchema, stride_above

ENOUGH_RULES = 50
MOST_LABELS = 30_000  # storing the labels of more sets takes longer than making them at each read


def mine_rules(work: Workspace, data: Transactions, options: MineOptions) -> Mined:
    constraints, dimensions = options.constraints, options.dimensions
    check_rank_by(constraints.rank_by, list(figure_columns(dimensions)))
    if constraints.min_customers and not dimensions.customer:
        raise SqlmineError(f"{spell('min_customers')} needs {spell('customer')}.")
    if options.min_support is not None or options.min_count is not None:
        return _mine(work, data, options)
    setup = len(work.script)
    for support in supports_to_try(work, data, options):
        del work.script[setup:]
        chosen: dict[str, Any] = {"min_support": support}
        if dimensions.by:
            chosen["min_count"] = count_for_groups(work, data, options, support)
        mined = _mine(work, data, replace(options, **chosen))
        if mined.rules >= (constraints.top or ENOUGH_RULES):
            break
    mined.settled |= chosen
    mined.notes.insert(0, f"Chose {spell_all(**chosen)}; go lower for rarer rules.")
    return mined


def _mine(work: Workspace, data: Transactions, options: MineOptions) -> Mined:
    constraints, confidence = options.constraints, exact(options.min_confidence)
    threshold = Threshold.of(options.min_support, options.min_count, grouped=bool(data.groups))
    if constraints.support_basis == "antecedent":
        # A rule's count is its antecedent's times its confidence.
        threshold = replace(threshold, slack=confidence)
    search = Search(work, data, threshold, constraints, options.limits)
    lattice = search.lattice()
    coded, census = lattice.coded, lattice.coded.census
    schema = _schema(work, lattice, options)
    rule_filter = RuleFilter(work, lattice, constraints, confidence, schema)
    maker = RuleMaker(work, lattice, confidence)
    itemsets: Sql = lattice.itemsets
    more_tables: dict[str, Sql] = {}
    if schema.rule_columns:
        rules = maker.rules(constraints.max_consequent, search.guard, rule_filter.allowed)
        with_figures, itemsets, more_tables = add_figures(
            work, lattice, rules, options.dimensions, constraints.min_customers
        )
        rules = work.table("rules", rule_filter.best(with_figures))
    else:
        rules = maker.rules(
            constraints.max_consequent,
            search.guard,
            lambda rules: rule_filter.best(rule_filter.allowed(rules)),
        )
    tables = {
        "groups": stored_groups(census, schema),
        "items": bind("miners/stored_items", items=coded.items),
        "itemsets": stored_itemsets(itemsets, coded.items, schema),
        "rules": as_query(rules),
        "levels": stored_levels(
            lattice, constraints.max_antecedent or ANY_SIZE, constraints.max_consequent
        ),
        **stored_bands(search.bands),
        **more_tables,
    }
    if search.forbidden:
        tables["kin"] = bind("miners/association/kin", forbidden=search.forbidden)
    notes = small_groups(census, threshold)
    if not rules.rows:
        notes.append(f"No rules. {why_no_rules(maker, rule_filter, options)}")
    census.require_unchanged(work)
    oddities = item_notes(work, census)
    return Mined(tables, schema, lattice.published, rules.rows, *census.totals, notes, {}, oddities)


def _schema(work: Workspace, lattice: Lattice, options: MineOptions) -> ResultSchema:
    coded, roles = lattice.coded, lattice.roles
    constraints, sides = options.constraints, options.constraints.sides
    hides_items = sides.exclude or constraints.max_support or coded.census.data.related
    hides_items = hides_items or (sides.antecedent and sides.consequent)
    last_consequent = coded.items.rows if constraints.max_consequent == 1 else lattice.last_id
    return ResultSchema(
        stride=stride_above(last_consequent),
        max_consequent=constraints.max_consequent,
        group_columns=group_columns(work, coded.census),
        rule_columns=figure_columns(options.dimensions),
        itemset_columns=VALUE_COLUMNS if options.dimensions.value else {},
        has_labels=lattice.itemsets.rows <= MOST_LABELS or not work.engine.can.quick_labels,
        explored_from=2 if roles.required or roles.sides else 1,
        explored_to=0 if hides_items else (constraints.longest() or ANY_SIZE) - 1,
    )
