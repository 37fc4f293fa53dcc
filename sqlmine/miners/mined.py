"""What a miner hands over for storing."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.apriori.census import Census
from sqlmine.apriori.lattice import Lattice
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.views.schema import ResultSchema, label_sets


@dataclass
class Mined:
    """Every miner gives these tables, each as a query, and any others that its views read:

    groups    group_id, transactions, threshold; see `stored_groups`, or miners/one_group.sql
    items     see miners/stored_items.sql
    itemsets  itemset_id, group_id, size, support_count, key, item_ids, is_published, label
    rules     antecedent_id, consequent_id, support_count, and the schema's `rule_columns`
    """

    tables: dict[str, Sql]
    schema: ResultSchema
    itemsets: int
    rules: int
    transactions: int
    checksum: list[int]
    rows_left_out: int
    notes: list[str] = field(default_factory=list)
    settled: dict[str, Any] = field(default_factory=dict)  # options that the miner settled
    notes_on_items: list[str] = field(default_factory=list)  # private: they may name any item


def stored_itemsets(itemsets: Sql, items: Sql, schema: ResultSchema) -> Sql:
    if schema.has_labels:
        itemsets = label_sets(itemsets, items)
    return bind_text("SELECT * EXCLUDE (roles) FROM itemsets", itemsets=itemsets)


def group_columns(work: Workspace, census: Census) -> dict[str, str]:
    names = census.data.groups
    types = work.engine.columns(names) if names else {}
    return {name: type_name for name, type_name in types.items() if name != "group_id"}


def stored_groups(census: Census, schema: ResultSchema) -> Sql:
    return bind(
        "miners/stored_groups",
        groups=census.groups,
        names=census.data.groups,
        columns=schema.group_columns,
    )


def stored_bands(bands: Sql | None) -> dict[str, Sql]:
    """The table of the items' counts by basket size, if they were taken."""
    if bands is None:
        return {}
    return {"bands": bind_text("SELECT * EXCLUDE (code) FROM bands", bands=bands)}


def stored_levels(lattice: Lattice, max_antecedent: int, max_consequent: int) -> Sql:
    found, roles = lattice.found, lattice.roles
    figures = [
        (
            row.size,
            row.joined,
            row.pruned,
            row.frequent,
            row.seconds,
            roles.possible_rules(row.size, max_antecedent, max_consequent),
        )
        for row in found.figures()
    ]
    return bind("miners/stored_levels", levels=figures, method=found.method)
