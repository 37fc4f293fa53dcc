"""The options of `gri`."""

from dataclasses import dataclass

from sqlmine.options.declaring import option, part
from sqlmine.options.mining import THRESHOLDS, WHICH_RULES, MinerOptions, Storing
from sqlmine.options.reading import Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import COLUMNS, CONFIDENCE, ITEMS, SUPPORT, SWITCH, whole

# Records have columns, and no items to split, bin or name.
ABOUT_ITEMS = (
    "item",
    "separator",
    "fill_down",
    "multiselect",
    "quantity",
    "bins",
    "label",
    "label_column",
    "max_basket_size",
    "ignore_case",
)


@dataclass(frozen=True)
class GriOptions(MinerOptions):
    """Find the rules, with numeric cuts, that say most about a target column."""

    HEADING = WHICH_RULES
    FIRST = ("target", "columns", "top", "max_antecedent")

    target: list[str] | None = option(COLUMNS, "The columns of categories to explain.")
    consequent: list[str] | None = option(ITEMS, "Only rules for these, given as column=value.")
    top: int = option(whole(1, 1000), "How many rules to keep.", 20)
    max_antecedent: int = option(whole(1, 8), "The most conditions in a rule.", 3)
    cover: bool = option(SWITCH, "Pick a rule, remove its rows and repeat.", False)
    min_support: Share | None = option(
        SUPPORT, "The least share of rows that a rule is true of.", heading=THRESHOLDS
    )
    min_count: int | None = option(whole(1), "The least number of such rows.", heading=THRESHOLDS)
    min_confidence: Share = option(CONFIDENCE, "The least confidence.", 0.0, heading=THRESHOLDS)
    min_gain: Share = option(
        CONFIDENCE, "How much J must exceed every more general rule's.", 0.05, heading=THRESHOLDS
    )
    reading: Reading = part(Reading, without=ABOUT_ITEMS, layout="attributes")
    storing: Storing = part(Storing)
