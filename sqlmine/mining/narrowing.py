"""The ways in which a search can be narrowed. Each leaves every kept count exact."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.sql import Sql, query
from sqlmine.thresholds import terms

# Takes a level's frequent sets and those of the levels before it, and gives the sets to keep.
Refinement = Callable[[Table, list[Table]], Sql | None]


@dataclass(frozen=True)
class Narrowing:
    is_anchored: bool = False  # only sets that hold an anchor are searched
    forbidden: Table | None = None  # pairs that count as infrequent
    refinements: list[Refinement] = field(default_factory=list)


def forbidden_pairs(work: Workspace, coded: Coded) -> Table | None:
    related = coded.census.data.related
    if related is None:
        return None
    pairs = query("constraints/forbidden_pairs", related=related, items=coded.items)
    return work.table("forbidden", pairs)


def not_too_common(coded: Coded, most: Fraction) -> Refinement:
    def refine(frequent: Table, earlier: list[Table]) -> Sql | None:
        if earlier:
            return None
        return query(
            "constraints/not_too_common",
            frequent=frequent,
            groups=coded.census.groups,
            **terms(most),
        )

    return refine


def within_reach(coded: Coded, max_consequent: int) -> Refinement:
    """For support measured on the antecedent."""

    def refine(frequent: Table, earlier: list[Table]) -> Sql:
        positions = range(1, len(earlier) + 2)
        return query(
            "constraints/within_reach",
            frequent=frequent,
            groups=coded.census.groups,
            previous=earlier[-1:],
            members=query("constraints/members", frequent=frequent, positions=positions),
            max_consequent=max_consequent,
        )

    return refine


@dataclass
class Budget:
    """Raises the minimum as the search goes, so that few enough sets of several items meet it."""

    work: Workspace
    itemsets: int
    minimum: int

    def __call__(self, frequent: Table, earlier: list[Table]) -> Sql | None:
        levels = [*earlier, frequent][1:]
        if sum(level.rows for level in levels) <= self.itemsets:
            return None
        first = query("constraints/first_count_too_many", levels=levels, budget=self.itemsets)
        self.minimum = max(self.minimum, self.work.engine.value(first) + 1)
        return query("constraints/raised", frequent=frequent, minimum=self.minimum)
