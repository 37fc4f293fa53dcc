"""The itemsets that a search counted."""

from dataclasses import dataclass

from sqlmine.binder import bind, union_all
from sqlmine.engines.base import Table, Workspace
from sqlmine.errors import SqlmineError
from sqlmine.mining.coding import Coded
from sqlmine.mining.constraints import Roles
from sqlmine.mining.level import Found
from sqlmine.sql import Sql


@dataclass(frozen=True)
class Lattice:
    """Counted itemsets. Every subset of one is there too."""

    coded: Coded
    roles: Roles
    found: Found
    itemsets: Table
    published: int
    last_id: int

    @classmethod
    def checked(
        cls, work: Workspace, coded: Coded, roles: Roles, found: Found, more: list[Sql]
    ) -> "Lattice":
        """`more` are sets that the search did not find."""
        sets = described_sets(coded, roles, found.sets)
        itemsets = work.table("itemsets", union_all([sets, *more]), as_written=True)
        clashes, published, last_id = work.engine.row(bind("mining/key_clashes", itemsets=itemsets))
        if clashes:
            raise SqlmineError(
                "Two itemsets have the same 64-bit key, a chance of under one in 10,000 at the largest "
                "size. Nothing was stored; mine again with a slightly different threshold."
            )
        return cls(coded, roles, found, itemsets, published, max(last_id, coded.items.rows))


def described_sets(coded: Coded, roles: Roles, sets: Sql, *, may_publish: bool = True) -> Sql:
    return bind(
        "mining/described_sets",
        sets=sets,
        items=coded.items,
        groups=coded.census.groups,
        is_grouped=coded.census.is_grouped,
        has_roles=roles.is_constrained,
        required=sum(roles.required + roles.sides),
        may_publish=may_publish,
    )
