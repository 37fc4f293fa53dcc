"""The options of `negatives`."""

from dataclasses import dataclass

from sqlmine.options.declaring import option, part
from sqlmine.options.mining import (
    DEFAULT_CONFIDENCE,
    THRESHOLDS,
    Limits,
    MinerOptions,
    Sides,
    Storing,
)
from sqlmine.options.reading import Dimensions, Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import CONFIDENCE, SUPPORT, share, whole


@dataclass(frozen=True)
class NegativeOptions(MinerOptions):
    """Find rules "A => not B": items that meet far less often than chance predicts."""

    HEADING = THRESHOLDS
    FIRST = ("transaction", "item", "min_support", "max_lift")

    min_support: Share | None = option(SUPPORT, "The least support of either item. Default: 1%.")
    min_count: int | None = option(whole(1), "The least count of either item.")
    max_lift: Share = option(
        share(allow_zero=True), "The most that two items may meet, as a share of chance.", 0.5
    )
    min_expected: int = option(whole(1), "The fewest meetings that chance must predict.", 5)
    min_confidence: Share = option(
        CONFIDENCE, "The least share of A's transactions that lack B.", DEFAULT_CONFIDENCE
    )
    sides: Sides = part(Sides)
    reading: Reading = part(Reading)
    dimensions: Dimensions = part(Dimensions, without=Dimensions.declared().keys() - {"by"})
    storing: Storing = part(Storing)
    limits: Limits = part(Limits)
