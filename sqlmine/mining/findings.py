"""What a miner hands over for storing."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field
from typing import Any

from sqlmine.binder import bind
from sqlmine.engines.base import Workspace
from sqlmine.mining.coding import Census
from sqlmine.mining.lattice import Lattice
from sqlmine.sql import Sql, identifier, nested, query

ANY_SIZE = 10**6


@dataclass(frozen=True)
class Form:
    """What the views must know about the stored tables. Columns are given with their types."""

    stride: int  # rule_id = antecedent_id * stride + consequent_id
    max_consequent: int = 1
    group_columns: dict[str, str] = field(default_factory=dict)
    rule_columns: dict[str, str] = field(default_factory=dict)
    itemset_columns: dict[str, str] = field(default_factory=dict)
    has_own_counts: bool = False  # the rules hold all four counts, not the itemsets
    has_labels: bool = True  # the itemsets hold their labels; else these are made as they are read
    # The sizes of itemsets whose supersets were all looked for.
    explored_from: int = 1
    explored_to: int = 0

    @property
    def is_fully_explored(self) -> bool:
        return self.explored_from == 1 and self.explored_to >= ANY_SIZE - 1


@dataclass
class Findings:
    tables: dict[str, Sql]  # by the name of the storage table
    form: Form
    itemsets: int
    rules: int
    transactions: int
    checksum: list[int]
    rows_left_out: int
    notes: list[str] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)  # options that the miner settled
    notes_on_items: list[str] = field(
        default_factory=list
    )  # they may name any item, so stay private


def labelled_itemsets(form: Form, tables: Mapping[str, Sql]) -> Sql:
    """The itemsets, as a relation that has their labels."""
    if form.has_labels:
        return tables["itemsets"]
    return _with_labels(tables["itemsets"], tables["items"])


def stored_itemsets(itemsets: Sql, items: Sql, form: Form) -> Sql:
    if form.has_labels:
        itemsets = _with_labels(itemsets, items)
    return query("results/stored_itemsets", itemsets=itemsets)


def _with_labels(itemsets: Sql, items: Sql) -> Sql:
    return nested(bind("mining/labelled_sets", itemsets=itemsets, items=items))


def stride_above(largest_consequent_id: int) -> int:
    return int(10 ** len(str(largest_consequent_id)))


def group_columns(work: Workspace, census: Census) -> dict[str, str]:
    names = census.data.groups
    types = work.engine.columns(names) if names else {}
    return {name: type_name for name, type_name in types.items() if name != "group_id"}


def stored_groups(census: Census, form: Form) -> Sql:
    return query(
        "results/stored_groups",
        groups=census.groups,
        names=[census.data.groups] * bool(census.data.groups),
        columns=list(map(identifier, form.group_columns)),
    )


def stored_levels(lattice: Lattice, max_antecedent: int, max_consequent: int) -> Sql:
    found, roles = lattice.found, lattice.roles
    figures = [
        (
            *astuple(row),
            found.method,
            roles.possible_rules(row.size, max_antecedent, max_consequent),
        )
        for row in found.figures()
    ]
    return query("results/levels", levels=figures)
