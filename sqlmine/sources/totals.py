"""Telling a line of totals from a record that happens to start with the word."""

import re

from sqlmine.engines.base import Engine
from sqlmine.sql import Sql, identifier, query

ROUNDING = 0.001  # a sheet shows rounded cells, and adds up the exact ones


def are_totals(engine: Engine, rows: Sql, cells: dict[str, str]) -> bool:
    """`cells` are those of the last row, by column. Its numbers must sum up the other rows."""
    (first, word), *others = cells.items()
    filled = {identifier(column): cell for column, cell in others if cell}
    select = query(
        "sources/column_totals",
        rows=rows,
        first=identifier(first),
        word=word,
        cells=list(filled.items()),
    )
    namesakes, *columns = engine.row(select)
    if namesakes > 1 or not others:
        return False
    has_total = not filled
    for cell, (recurs, count, distinct, *sums) in zip(filled.values(), columns, strict=True):
        if _reads_as(cell, sums if any(sums) else [0, count]):
            has_total = True
        elif re.search(r"\d", cell):  # beside a total, a mean or a count of kinds is no surprise
            if not _reads_as(cell, [count, distinct, *(each and each / count for each in sums)]):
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
