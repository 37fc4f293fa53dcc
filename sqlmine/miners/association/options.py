"""The options of `mine`."""

from dataclasses import dataclass
from typing import Literal

from sqlmine.options.declaring import Options, option, part
from sqlmine.options.mining import (
    DEFAULT_CONFIDENCE,
    THRESHOLDS,
    WHICH_RULES,
    Limits,
    MinerOptions,
    Sides,
    Storing,
)
from sqlmine.options.reading import Dimensions, Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import (
    CONFIDENCE,
    ITEMS,
    NUMBER,
    SUPPORT,
    SWITCH,
    choice,
    share,
    text,
    whole,
)

SupportBasis = Literal["rule", "antecedent"]


@dataclass(frozen=True)
class RuleConstraints(Options):
    HEADING = WHICH_RULES

    sides: Sides = part(Sides)
    require: list[str] | None = option(ITEMS, "Items that every rule must hold, on either side.")
    max_length: int | None = option(whole(1), "The most items in an itemset or a rule.")
    max_antecedent: int | None = option(whole(1), "The most items in an antecedent.")
    max_consequent: int = option(whole(1, 10**6), "The most items in a consequent.", 1)
    max_support: Share | None = option(share(allow_zero=False), "Leave out commoner items.")
    max_rule_support: Share | None = option(share(allow_zero=False), "Leave out commoner rules.")
    min_lift: Share | None = option(NUMBER, "The least lift.")
    min_customers: int | None = option(whole(1), "The fewest distinct customers behind a rule.")
    support_basis: SupportBasis = option(
        choice(SupportBasis), "Whose support the thresholds apply to.", "rule"
    )
    empty_antecedent: bool = option(SWITCH, "Add the rules that state a base rate.", False)
    top: int | None = option(whole(1), "Keep only this many of the best rules (in each group).")
    rank_by: str = option(text("MEASURE"), "The measure that decides the best.", "lift")

    def longest(self) -> int | None:
        """The most items that a wanted rule can have."""
        by_sides = self.max_antecedent and self.max_antecedent + self.max_consequent
        return min(filter(None, (self.max_length, by_sides)), default=None)

    def narrow_rules(self) -> bool:
        """Whether a frequent and confident rule may still be unwanted."""
        lists = (self.sides.antecedent, self.sides.consequent, self.require, self.max_antecedent)
        bounds = (self.max_rule_support, self.min_lift)
        return any(lists) or bounds != (None, None) or self.support_basis == "antecedent"


@dataclass(frozen=True)
class MineOptions(MinerOptions):
    """Find association rules in a table or a file, and store them as views."""

    HEADING = THRESHOLDS
    FIRST = ("transaction", "item", "min_support", "min_confidence")

    min_support: Share | None = option(
        SUPPORT,
        "The least share of transactions that hold a rule's items: 0.01 or 1%. Default: chosen "
        "from the data.",
    )
    min_count: int | None = option(
        whole(1), "The least number of transactions that hold a rule's items."
    )
    min_confidence: Share = option(
        CONFIDENCE,
        "The least share of the antecedent's transactions with the consequent.",
        DEFAULT_CONFIDENCE,
    )
    constraints: RuleConstraints = part(RuleConstraints)
    reading: Reading = part(Reading)
    dimensions: Dimensions = part(Dimensions)
    storing: Storing = part(Storing)
    limits: Limits = part(Limits)
