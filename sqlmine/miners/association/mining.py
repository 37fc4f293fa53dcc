"""Mining association rules, from transactions to the tables that are stored."""

from dataclasses import replace
from typing import Any

from sqlmine.apriori.items import Threshold
from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.rules import RuleMaker
from sqlmine.engines.base import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell, spell_all
from sqlmine.miners.association.figures import VALUE_COLUMNS, add_figures, figure_columns
from sqlmine.miners.association.hints import case_twins, small_groups, why_no_rules
from sqlmine.miners.association.rule_filter import RuleFilter
from sqlmine.miners.association.search import Search
from sqlmine.miners.association.support import count_for_groups, supports_to_try
from sqlmine.miners.mined import Mined, group_columns, stored_groups, stored_itemsets, stored_levels
from sqlmine.options.mining import Mining
from sqlmine.options.shares import exact
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, as_query
from sqlmine.views.measures import check_rank_by
from sqlmine.views.schema import ANY_SIZE, ResultSchema, stride_above

ENOUGH_RULES = 50
MOST_LABELS = 30_000  # storing the labels of more sets takes longer than making them at each read


def mine_rules(work: Workspace, data: Transactions, settings: Mining) -> Mined:
    check_rank_by(settings.rank_by, list(figure_columns(settings)))
    if settings.min_customers and not settings.customer:
        raise SqlmineError(f"{spell('min_customers')} needs {spell('customer')}.")
    if settings.min_support is not None or settings.min_count is not None:
        return _mine(work, data, settings)
    setup = len(work.script)
    for support in supports_to_try(work, data, settings):
        del work.script[setup:]
        chosen: dict[str, Any] = {"min_support": support}
        if settings.by:
            chosen["min_count"] = count_for_groups(work, data, settings, support)
        findings = _mine(work, data, replace(settings, **chosen))
        if findings.rules >= (settings.top or ENOUGH_RULES):
            break
    findings.settled |= chosen
    findings.notes.insert(0, f"Chose {spell_all(**chosen)}; go lower for rarer rules.")
    return findings


def _mine(work: Workspace, data: Transactions, settings: Mining) -> Mined:
    confidence = exact(settings.min_confidence)
    threshold = Threshold.of(settings.min_support, settings.min_count, grouped=bool(settings.by))
    if settings.support_basis == "antecedent":  # a rule's count is that one's times its confidence
        threshold = replace(threshold, slack=confidence)
    search = Search(work, data, settings, threshold)
    lattice = search.lattice()
    coded, census = lattice.coded, lattice.coded.census
    schema = _schema(work, lattice, settings)
    wanted, maker = (
        RuleFilter(work, lattice, settings, schema),
        RuleMaker(work, lattice, confidence),
    )
    itemsets: Sql = lattice.itemsets
    if schema.rule_columns:
        rules = maker.rules(settings.max_consequent, search.guard, wanted.meeting_constraints)
        with_figures, itemsets = add_figures(work, lattice, rules, settings)
        rules = work.table("rules", wanted.best(with_figures))
    else:
        rules = maker.rules(
            settings.max_consequent,
            search.guard,
            lambda rules: wanted.best(wanted.meeting_constraints(rules)),
        )
    tables = {
        "groups": stored_groups(census, schema),
        "items": bind("miners/stored_items", items=coded.items),
        "itemsets": stored_itemsets(itemsets, coded.items, schema),
        "rules": as_query(rules),
        "levels": stored_levels(
            lattice, settings.max_antecedent or ANY_SIZE, settings.max_consequent
        ),
    }
    if settings.size_adjusted:
        expected = bind(
            "miners/association/expected_pairs",
            lines=data.lines,
            coded_lines=coded.lines(),
            itemsets=itemsets,
        )
        tables["expected_pairs"] = as_query(work.table("expected", expected))
    notes = small_groups(census, threshold)
    if not rules.rows:
        notes.append(f"No rules. {why_no_rules(maker, wanted)}")
    census.require_unchanged(work)
    twins = case_twins(work, census)
    return Mined(tables, schema, lattice.published, rules.rows, *census.totals, notes, {}, twins)


def _schema(work: Workspace, lattice: Lattice, settings: Mining) -> ResultSchema:
    coded, roles = lattice.coded, lattice.roles
    hides_items = settings.exclude or settings.max_support or coded.census.data.related
    hides_items = hides_items or (settings.antecedent and settings.consequent)
    return ResultSchema(
        stride=stride_above(coded.items.rows if settings.max_consequent == 1 else lattice.last_id),
        max_consequent=settings.max_consequent,
        group_columns=group_columns(work, coded.census),
        rule_columns=figure_columns(settings),
        itemset_columns=VALUE_COLUMNS if settings.value else {},
        has_labels=lattice.itemsets.rows <= MOST_LABELS or work.engine.is_distributed,
        explored_from=2 if roles.required or roles.sides else 1,
        explored_to=0 if hides_items else (settings.longest() or ANY_SIZE) - 1,
    )
