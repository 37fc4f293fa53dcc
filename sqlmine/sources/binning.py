"""Numbers as ranges. Cut points are kept sorted; a point given twice is a bin of its own."""

from collections.abc import Iterator
from itertools import groupby

from sqlmine.engines.base import Engine
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql

DEFAULT_BINS = 4
FEW_VALUES = 10  # up to this many are categories as they stand
DOMINANT_SHARE = 0.3


def choose_cuts(
    engine: Engine, rows: Sql, numbers: dict[str, Sql], bins: int | None
) -> dict[str, list[float]]:
    """For each column, its quantiles, around a dominant value if any. None if its values are few."""
    wanted, columns = bins or DEFAULT_BINS, list(numbers)
    select = bind(
        "sources/cuts",
        rows=rows,
        places=list(range(len(columns))),
        numbers=list(numbers.values()),
        dominant_share=max(DOMINANT_SHARE, 1 / wanted),
        bins=wanted,
        steps=range(1, wanted),
    )
    cuts: dict[str, list[float]] = {column: [] for column in columns}
    for place, values, dominant, lowest, quantiles in engine.rows(select):
        if values > (bins or FEW_VALUES):
            inner = {cut for cut in quantiles if cut is not None and cut > lowest}
            cuts[columns[place]] = sorted([*inner, *[dominant] * (2 * (dominant is not None))])
    return cuts


def bin_label(number: Sql, cuts: list[float]) -> Sql:
    *bounded, (_, _, last) = _bins(cuts)
    bins = [
        (bind_text("$number $operator $cut", number=number, operator=operator, cut=cut), label)
        for operator, cut, label in bounded
    ]
    return expression("sources/bin", number=number, bins=bins, last=last)


def _bins(cuts: list[float]) -> Iterator[tuple[Sql, float, str]]:
    """Each bin's comparison with its upper end, that end, and its label."""
    opening = "(-inf"
    for cut, repeats in groupby(cuts):
        yield Sql("<"), cut, f"{opening},{number_text(cut)})"
        opening = f"[{number_text(cut)}"
        if len(list(repeats)) > 1:
            yield Sql("="), cut, number_text(cut)
            opening = f"({number_text(cut)}"
    yield Sql("<"), float("inf"), f"{opening},inf)"


def number_text(number: float) -> str:
    return repr(number + 0.0).removesuffix(".0")
