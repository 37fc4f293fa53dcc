"""Choosing the counting method that should cost less."""

from sqlmine.engines.base import Workspace
from sqlmine.mining.bitmaps import Bitmaps
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.mining.limits import Guard
from sqlmine.mining.masks import Masks


def make_counter(work: Workspace, coded: Coded, method: str, guard: Guard) -> Counter:
    if method == "auto":
        method = "masks" if coded.items.rows < 190 else "bitmaps"
    return Masks(work, coded) if method == "masks" else Bitmaps(work, coded, guard)
