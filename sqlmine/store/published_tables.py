"""The stored rows that a result's views need, without those that only the search did."""

from sqlmine.engines.base import Workspace
from sqlmine.sql.text import Sql, fragment, identifier, query
from sqlmine.store.record import Record
from sqlmine.views.schema import labelled_itemsets


def shown_tables(work: Workspace, record: Record) -> dict[str, Sql]:
    """A query for each stored table but the transactions."""
    stored = record.tables()
    itemsets = query(
        "store/published/itemsets",
        itemsets=labelled_itemsets(record.schema, stored),
        needed=_needed_itemsets(work, record),
        is_valued=bool(record.schema.itemset_columns),
        values=list(map(identifier, record.schema.itemset_columns)),
    )
    items = query("store/published/items", items=stored["items"], itemsets=itemsets)
    compared = [table for name, table in stored.items() if name == "comparison"]
    tables = {
        name: query("store/stored", table=table)
        for name, table in stored.items()
        if not name.startswith("source_")
    }
    tables |= {
        "itemsets": itemsets,
        "items": items,
        "groups": query(
            "store/published/groups",
            groups=stored["groups"],
            itemsets=itemsets,
            comparison=compared,
        ),
    }
    if "expected_pairs" in stored:
        tables["expected_pairs"] = query(
            "store/published/expected_pairs",
            pairs=stored["expected_pairs"],
            itemsets=stored["itemsets"],
        )
    if "source_ancestry" in stored:
        ancestry = stored["source_ancestry"]
        tables["source_ancestry"] = query(
            "store/published/ancestry", ancestry=ancestry, items=items
        )
    return tables


def _needed_itemsets(work: Workspace, record: Record) -> Sql:
    """The ids of the unpublished sets that rules are made of, or that tests compare with."""
    stored = record.tables()
    sets, items = stored["itemsets"], stored["items"]
    needed = work.table(
        "needed",
        query(
            "store/published/rule_itemsets",
            rules=stored["rules"],
            itemsets=sets,
            groups=stored["groups"],
            has_kinds="itemset_kinds" in record.details.views,
        ),
    )
    unpublished = fragment("SELECT max(size) FROM $sets WHERE NOT is_published", sets=sets)
    for size in range(work.engine.value(unpublished) or 0, 0, -1):
        subsets = query(
            "store/published/subsets", needed=needed, itemsets=sets, items=items, size=size
        )
        needed = work.table("needed", subsets)
    return needed
