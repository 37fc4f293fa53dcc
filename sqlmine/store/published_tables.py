"""The stored rows that a result's views need, without those that only the search did."""

from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_query
from sqlmine.store.record import Record
from sqlmine.views.chance import dealt_counts
from sqlmine.views.schema import KEPT, labelled_itemsets


def shown_tables(work: Workspace, record: Record) -> dict[str, Sql]:
    """A query for each stored table but the transactions."""
    stored = record.tables()
    itemsets = bind(
        "store/published/itemsets",
        itemsets=labelled_itemsets(record.schema, stored),
        needed=_needed_itemsets(work, record),
        columns=record.schema.itemset_columns,
    )
    # No view shows an item's lines.
    items = bind_text(
        "SELECT * REPLACE (CAST(0 AS BIGINT) AS lines) FROM items "
        "WHERE item_id IN (SELECT itemset_id FROM itemsets WHERE size = 1)",
        items=stored["items"],
        itemsets=itemsets,
    )
    tables = {name: as_query(table) for name, table in stored.items() if not name.startswith(KEPT)}
    tables |= {
        "itemsets": itemsets,
        "items": items,
        "groups": bind(
            "store/published/groups",
            groups=stored["groups"],
            itemsets=itemsets,
            comparison=stored.get("comparison"),
        ),
    }
    if tables.pop("bands", None):  # a band of one basket would show what that basket holds
        tables["dealt"] = dealt_counts(stored, itemsets)
    tables |= record.kind.shareable_tables(record.stored(work.engine))
    if "source_ancestry" in stored:
        ancestry = stored["source_ancestry"]
        tables["source_ancestry"] = bind("store/published/ancestry", ancestry=ancestry, items=items)
    return tables


def _needed_itemsets(work: Workspace, record: Record) -> Sql:
    """The ids of the unpublished sets that rules are made of, or that tests compare with."""
    stored = record.tables()
    sets, items = stored["itemsets"], stored["items"]
    needed = work.table(
        "needed",
        bind(
            "store/published/rule_itemsets",
            rules=stored["rules"],
            itemsets=sets,
            groups=stored["groups"],
            has_kinds="itemset_kinds" in record.details.views,
        ),
    )
    unpublished = bind_text("SELECT max(size) FROM sets WHERE NOT is_published", sets=sets)
    for size in range(work.engine.value(unpublished) or 0, 0, -1):
        subsets = bind(
            "store/published/subsets", needed=needed, itemsets=sets, items=items, size=size
        )
        needed = work.table("needed", subsets)
    return needed
