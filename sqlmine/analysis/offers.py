"""A result's rules, ranked; and those that each basket sets off."""

from dataclasses import replace

from sqlmine.analysis.rereading import RecodedData
from sqlmine.analysis.selection import with_filter
from sqlmine.counting.matching import Matches, match_coded
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.options.answers import RuleRanking
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record
from sqlmine.views.measures import check_rank_by, measured


def fire(
    work: Workspace, record: Record, ranking: RuleRanking, reread: RecodedData
) -> tuple[Matches, Sql, Sql]:
    """The baskets, the ranked offers, and rows of (basket, antecedent_id) for what they hold."""
    offers = work.table("offers", ranked_offers(work.engine, record, ranking, None))
    itemsets = record.table("itemsets")
    matched = match_coded(
        work,
        reread,
        bind_text(
            "SELECT itemset_id AS set_id, item_ids FROM itemsets "
            "WHERE itemset_id IN (SELECT antecedent_id FROM offers)",
            offers=offers,
            itemsets=itemsets,
        ),
    )
    fired = bind(
        "analysis/fired",
        matches=matched.matches,
        transactions=matched.transactions,
        itemsets=itemsets,
    )
    return matched, offers, fired


def ranked_offers(
    engine: Engine, record: Record, ranking: RuleRanking, antecedents: Sql | None
) -> Sql:
    """One row per item of a rule's consequent, numbered from the best rule down."""
    schema, tables = record.schema, record.tables()
    if ranking.rank_by:
        check_rank_by(ranking.rank_by, list(schema.rule_columns))
    if antecedents:
        template = "SELECT * FROM rules WHERE antecedent_id IN (SELECT itemset_id FROM antecedents)"
        tables["rules"] = bind_text(template, rules=tables["rules"], antecedents=antecedents)
        if not schema.has_labels:  # only these need making
            template = "SELECT * FROM sets WHERE size <= $most OR itemset_id IN (SELECT itemset_id FROM antecedents)"
            tables["itemsets"] = bind_text(
                template,
                sets=tables["itemsets"],
                most=schema.max_consequent,
                antecedents=antecedents,
            )
    rules = measured(
        replace(schema, rule_columns=schema.rule_columns | {"group_id": "INTEGER"}), tables
    )
    return bind(
        "analysis/offers",
        rules=with_filter(engine, rules, [], ranking.filter),
        itemsets=tables["itemsets"],
        measure=record.kind.precedence(schema, ranking.rank_by),
        stride=schema.stride,
        max_consequent=schema.max_consequent,
        extras=schema.group_columns,
    )
