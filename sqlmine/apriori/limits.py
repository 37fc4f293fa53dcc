"""Refusing a runaway search before the step that would run away."""

import sys
from dataclasses import dataclass
from math import comb

from sqlmine.errors import TooLargeError
from sqlmine.messages.wording import spell

CANDIDATES_PER_ITEMSET = 10  # a step may try this many times what it may keep
PAIR_VISITS_PER_ITEMSET = 100
PAIR_VISITS_PER_LINE = 500


@dataclass(frozen=True)
class Guard:
    max_itemsets: int
    max_rules: int
    max_length: int | None = None
    # The largest consequent, if every confident rule is wanted; else 0.
    max_consequent: int = 0
    levels: int = 1  # of a hierarchy; only items of one level are sure to combine

    @classmethod
    def none(cls) -> Guard:
        """For a search whose size is known to be in order."""
        return cls(sys.maxsize, sys.maxsize)

    def check_itemsets(self, found: int, size: int) -> None:
        if found > self.max_itemsets:
            raise self._too_many_itemsets(f"There are at least {found:,} frequent itemsets", size)

    def check_candidates(self, joined: int, size: int) -> None:
        if joined > CANDIDATES_PER_ITEMSET * self.max_itemsets:
            raise self._too_many_itemsets(f"Level {size} would try {joined:,} itemsets", size)

    def check_perfect(self, extensions: int, size: int) -> None:
        """A prefix with perfect extensions stays frequent with any combination of them added."""
        prefix, extensions = size - 1, extensions // self.levels
        room = min(extensions, (self.max_length or prefix + extensions) - prefix)
        itemsets = rules = 0
        for added in range(1, room + 1):
            sets = comb(extensions, added)
            itemsets += sets
            # Moving added items to the consequent leaves a rule of confidence 1.
            most_moved = min(self.max_consequent, added if prefix else added - 1)
            rules += sets * sum(comb(added, moved) for moved in range(1, most_moved + 1))
            cause = f"{prefix + extensions} items occur together often enough, which implies"
            if itemsets > self.max_itemsets:
                finding = f"{cause} at least {itemsets:,} itemsets"
                raise self._too_many_itemsets(finding, prefix + added)
            if rules > self.max_rules:
                raise self.too_many_rules(f"{cause} at least {rules:,} rules")

    def check_pairs(
        self, visits: int, lines: int, longest: int, possible: int, minimum: int
    ) -> None:
        """Baskets of so many `lines`, and of up to `longest` items, hold `visits` pairs."""
        certain = comb(longest, 2) if minimum == 1 else 0
        if (
            certain > self.max_itemsets
            or min(possible, visits // minimum) > CANDIDATES_PER_ITEMSET * self.max_itemsets
            or visits
            > max(PAIR_VISITS_PER_ITEMSET * self.max_itemsets, PAIR_VISITS_PER_LINE * lines)
        ):
            raise TooLargeError(
                f"The baskets hold {visits:,} pairs of frequent items (the longest has "
                f"{longest:,} such items), too many for {self._itemset_limit}. Raise "
                f"{spell('min_support')} or {spell('min_count')}, leave out the longest baskets "
                f"with {spell('max_basket_size')}, or raise that limit."
            )

    def too_many_rules(self, finding: str) -> TooLargeError:
        lengths = spell("max_length")
        if self.max_consequent > 1:
            lengths = f"{spell('max_consequent')} or {lengths}"
        return TooLargeError(
            f"{finding}, too many for {spell('max_rules', self.max_rules)}. Raise "
            f"{spell('min_support')}, {spell('min_count')} or {spell('min_confidence')}, "
            f"lower {lengths}, or raise that limit."
        )

    def _too_many_itemsets(self, finding: str, size: int) -> TooLargeError:
        shorter = f"set {spell('max_length', min(size - 1, 4))}, " if size > 2 else ""
        return TooLargeError(
            f"{finding}, too many for {self._itemset_limit}. Raise {spell('min_support')} or "
            f"{spell('min_count')}, {shorter}or raise that limit."
        )

    @property
    def _itemset_limit(self) -> str:
        return spell("max_itemsets", self.max_itemsets)
