"""The options of `lags`."""

import re
from dataclasses import dataclass

from sqlmine.options.declaring import option, part
from sqlmine.options.mining import THRESHOLDS, WHICH_RULES, MinerOptions, Sides, Storing
from sqlmine.options.reading import Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import CONFIDENCE, NUMBER, SCALAR, SUPPORT, SWITCH, text, whole


@dataclass(frozen=True)
class LagOptions(MinerOptions):
    """Find rules across time: A now, B some steps later."""

    HEADING = "Time"
    FIRST = ("entity", "time", "item", "step")

    entity: str | None = option(text("COLUMN"), "Whose events they are. Default: one series.")
    time: str | None = option(text("COLUMN"), "A date, a timestamp or a number.")
    step: str | None = option(
        SCALAR, "The length of a period, such as '1 week', or 'visit'. Default: 1 month, or 1."
    )
    max_lag: int | None = option(
        whole(1, 1000), "The most steps to look ahead. Default: 12, or 1 visit."
    )
    min_gap: int | None = option(
        whole(0, 10**9), "Count entities with B at least so many steps after A."
    )
    max_gap: int | None = option(
        whole(0, 10**9), "Count entities with B at most so many steps after A."
    )
    min_support: Share | None = option(
        SUPPORT, "The least share of entity-periods with A, then B.", heading=THRESHOLDS
    )
    min_count: int = option(whole(1), "The least number of those.", 5, heading=THRESHOLDS)
    min_confidence: Share = option(
        CONFIDENCE, "The least share of A that B follows.", 0.0, heading=THRESHOLDS
    )
    min_lift: Share | None = option(NUMBER, "The least lift.", heading=THRESHOLDS)
    repurchase: bool = option(
        SWITCH,
        "List the rules 'A, then A again' in place of the others.",
        False,
        heading=WHICH_RULES,
    )
    sides: Sides = part(Sides)
    reading: Reading = part(Reading, without=("transaction", "fill_down", "weight"))
    storing: Storing = part(Storing)

    @property
    def is_by_visit(self) -> bool:
        """Whether each of an entity's times is a period, however far apart they are."""
        return bool(re.fullmatch("1? *visits?", (self.step or "").strip().lower()))

    @property
    def furthest_lag(self) -> int:
        return self.max_lag or (1 if self.is_by_visit else 12)
