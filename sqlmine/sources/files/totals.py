"""Telling a line of totals from a record that happens to start with the word."""

import re

from sqlmine.engines.base import Engine
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

ROUNDING = 0.001  # a sheet shows rounded cells, and adds up the exact ones


def are_totals(engine: Engine, rows: Sql, cells: dict[str, str]) -> bool:
    """`cells` are those of the last row, by column. Its numbers must sum up the other rows."""
    first, word = next(iter(cells.items()))
    select = bind(
        "sources/files/column_totals",
        rows=rows,
        first=first,
        word=word,
        cells=[(column, cell or "") for column, cell in cells.items()],
    )
    namesakes, *columns = engine.row(select)
    if namesakes > 1 or len(cells) == 1:
        return False
    filled = [pair for pair in zip(cells.values(), columns, strict=True) if pair[0]][1:]
    if not filled:  # the sums are missing, if there was anything to add up
        return any(total is not None for *_, total in columns)
    has_total = False
    for cell, (recurs, count, distinct, *sums) in filled:
        if _reads_as(cell, sums if any(sums) else [count]):
            has_total = True
        elif re.search(r"\d", cell):  # beside a total, a ratio or a count is no surprise
            is_ratio = re.search(r"%|[.,]\d*[1-9]", cell)
            means = [each and each / count for each in sums]
            if not (is_ratio or _reads_as(cell, [count, distinct, *means])):
                return False
        elif recurs:
            return False
    return has_total


def _reads_as(cell: str, figures: list[float | None]) -> bool:
    """With either decimal mark, and to the digits that it shows."""
    digits = re.sub(r"[^-\d.,]", "", cell)
    for text in (digits.replace(",", ""), digits.replace(".", "").replace(",", ".")):
        if re.fullmatch(r"-?\d+(\.\d*)?", text):
            half_unit = 0.5 * 10 ** -len(text.partition(".")[2])
            for figure in (each for each in figures if each is not None):
                if abs(float(text) - figure) <= max(half_unit, ROUNDING * abs(figure)):
                    return True
    return False
