"""The itemsets that a search counted."""

from dataclasses import dataclass

from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import SearchResult
from sqlmine.apriori.roles import Roles
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, union_all


@dataclass(frozen=True)
class Lattice:
    """Counted itemsets. Every subset of one is there too."""

    coded: CodedItems
    roles: Roles
    found: SearchResult
    itemsets: Table
    published: int
    last_id: int

    @classmethod
    def checked(
        cls, work: Workspace, coded: CodedItems, roles: Roles, found: SearchResult, more: list[Sql]
    ) -> Lattice:
        """`more` are sets that the search did not find."""
        sets = described_sets(coded, roles, found.sets)
        itemsets = work.table("itemsets", union_all([sets, *more]), as_written=True)
        clashes, published, last_id = work.engine.row(
            bind("apriori/helpers/key_clashes", itemsets=itemsets)
        )
        if clashes:
            raise SqlmineError(
                "Two itemsets have the same 64-bit key, a chance of under one in 10,000 at the largest "
                "size. Nothing was stored; mine again with a slightly different threshold."
            )
        return cls(coded, roles, found, itemsets, published, max(last_id, coded.items.rows))


def described_sets(coded: CodedItems, roles: Roles, sets: Sql, *, may_publish: bool = True) -> Sql:
    return bind(
        "apriori/helpers/described_sets",
        sets=sets,
        items=coded.items,
        groups=coded.census.groups,
        is_grouped=coded.census.is_grouped,
        has_roles=roles.is_constrained,
        required=sum(roles.required + roles.sides),
        may_publish=may_publish,
    )
