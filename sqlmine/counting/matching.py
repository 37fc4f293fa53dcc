"""Finding which baskets hold which itemsets, where a count alone is not enough."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmine.apriori.items import CodedItems
from sqlmine.engines.base import Engine, Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import TooLargeError
from sqlmine.messages.wording import spell
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all

MOST_MATCHES = 2_000_000_000  # on a cluster, for each core


@dataclass(frozen=True)
class Matches:
    transactions: Table  # basket, group_id, transaction_id, weight, and the totals asked for
    occurrences: Table  # basket, item_id
    matches: Sql  # set_id, basket, value


def match_sets(
    work: Workspace,
    lines: Sql,
    items: Sql,
    sets: Sql,
    *,
    grouped: bool,
    totals: Sequence[Sql] = (),
    valued: bool = False,
) -> Matches:
    """`items` has item_key, item_id and a distinct code, commonest first; `sets` has set_id and item_ids.

    If `grouped`, an item belongs to one group. `totals` are aggregates over a transaction's lines.
    """
    work.report("Matching baskets")
    transactions = work.table(
        "transactions", bind("counting/matching/transactions", lines=lines, totals=totals)
    )
    items = bind_text("SELECT *, -code AS rank FROM items", items=items)
    tree = work.table("tree", bind("counting/matching/tree", sets=sets, items=items))
    used = bind_text("SELECT * FROM items SEMI JOIN tree USING (item_id)", items=items, tree=tree)
    occurrences = work.table(
        "occurrences",
        bind(
            "counting/matching/occurrences",
            lines=lines,
            items=used,
            transactions=transactions,
            is_grouped=grouped,
            value=Sql(
                "CAST(coalesce(sum(value), 0) AS DECIMAL(18, 4))"
                if valued
                else "CAST(0 AS TINYINT)"
            ),
        ),
    )
    levels = [
        work.table(
            "matches", bind("counting/matching/first_matches", occurrences=occurrences, tree=tree)
        )
    ]
    deepest = work.engine.value(bind_text("SELECT max(depth) FROM tree", tree=tree)) or 0
    for depth in range(2, deepest + 1):
        check_matches(work.engine, sum(level.rows for level in levels))
        deeper = bind(
            "counting/matching/next_matches",
            matches=work.engine.spread(levels[-1], levels[-1].rows),
            occurrences=occurrences,
            tree=tree,
            depth=depth,
        )
        levels.append(work.table("matches", deeper))
    whole_sets = "SELECT set_id, basket, value FROM matches WHERE set_id IS NOT NULL"
    return Matches(
        transactions,
        occurrences,
        union_all(bind_text(whole_sets, matches=level) for level in levels),
    )


def check_matches(engine: Engine, matches: int) -> None:
    most = MOST_MATCHES * (engine.threads if engine.can.scales_out else 1)
    if matches > most:
        raise TooLargeError(
            f"This would list {matches:,} or more matches of an itemset and a basket, and the limit "
            f"is {most:,}. Mine fewer rules: raise {spell('min_support')} or set "
            f"{spell('max_length')}."
        )


def match_coded(work: Workspace, coded: CodedItems, sets: Sql) -> Matches:
    """In the transactions that the items were coded for."""
    data = coded.census.data
    return match_sets(work, data.lines, coded.items, sets, grouped=data.groups is not None)


def count_by_matching(work: Workspace, coded: CodedItems, itemsets: Sql) -> Sql:
    """Rows of (itemset_id, support_count), for sets that need not come with their subsets."""
    sets = bind_text("SELECT itemset_id AS set_id, item_ids FROM sets", sets=itemsets)
    found = match_coded(work, coded, sets)
    return bind("counting/match_counts", matches=found.matches, transactions=found.transactions)
