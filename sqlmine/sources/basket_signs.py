"""Signs that some cells are the items of baskets."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlmine.sources import vocabulary
from sqlmine.sources.evidence import FEW_ROWS, Column
from sqlmine.sources.shapes import LIST_TEXT
from sqlmine.sources.vocabulary import pattern_of

MOST_COMPARED = 20  # columns of items
MOST_BESIDE = 4  # columns before the items of a basket


class Signs(NamedTuple):
    is_ragged: bool = False  # the rows are of several lengths, with gaps only at their ends
    mingles: bool = False


def mingling(baskets: Iterable[Iterable[str]]) -> float:
    """The share of the cells whose value is in another place in another row.

    The items of baskets move about. The values of columns, and the words of names, do not.
    """
    places = defaultdict(list)
    for basket in set(map(tuple, baskets)):
        for place, cell in enumerate(basket):
            places[cell].append(place)
    seen = [where for cell, where in places.items() if not vocabulary.is_gap(cell)]
    return sum(len(where) for where in seen if len(set(where)) > 1) / max(1, sum(map(len, seen)))


def basket_signs(rows: Sequence[Sequence[str]]) -> Signs:
    """There are none if many rows hold a value twice, as those of a survey do."""
    baskets = [[cell for cell in row if not vocabulary.is_gap(cell)] for row in rows]
    is_packed = all(list(row[: len(each)]) == each for row, each in zip(rows, baskets, strict=True))
    mingles = mingling(rows) >= 1 / 4
    sizes = Counter(map(len, baskets))
    is_ragged = (
        is_packed
        and len(sizes) > 1
        and (mingles or (len(sizes) > 2 and sizes[max(sizes)] <= len(rows) / 2))
    )
    repeats = sum(len(set(each)) < len(each) for each in baskets)
    are_sets = repeats <= len(rows) / (2 if is_ragged else 10)
    return Signs(is_ragged and are_sets, mingles and are_sets)


def before_items(columns: list[Column]) -> int:
    """How many columns stand before those of a basket's items."""
    places = range(1, min(MOST_BESIDE + 1, len(columns)))
    return max((at for at in places if _is_no_item(columns[at - 1], columns[at:])), default=0)


def _is_no_item(column: Column, later: list[Column]) -> bool:
    is_id = vocabulary.names_id(column.heading) and column.name != "column1"
    is_row_number = column.counts_up and column.filled > 5
    if is_id or is_row_number or column.is_time or counts_cells_of(column, later):
        return True
    items = pooled(later)
    if draws_on(column, items) or not items.filled:
        return False
    is_of_ragged_file = not column.name  # whose header says where the items start
    headings = {pattern_of(column.heading), pattern_of(later[0].heading)}
    if is_of_ragged_file and later[0].heading and len(headings) > 1:
        return True
    return not column.gaps and _is_unlike(column, items)


def pooled(columns: list[Column]) -> Column:
    return Column("", [cell for each in columns[:MOST_COMPARED] for cell in each.cells if cell])


def _is_unlike(column: Column, items: Column) -> bool:
    """Whether it holds codes of another pattern, or many values that never recur."""
    has_own_pattern = {*map(pattern_of, column.counts)}.isdisjoint(map(pattern_of, items.counts))
    has_own_pattern |= min(map(len, column.counts)) > 1 + max(map(len, items.counts))
    if column.filled > 2 and has_own_pattern and (column.is_code or column.is_number):
        return True
    are_new = column.is_unique and column.counts.keys().isdisjoint(items.counts)
    return are_new and column.filled > FEW_ROWS and items.recurs


def draws_on(column: Column, items: Column) -> bool:
    """Whether it holds some of these items too. Numbers may match by chance."""
    shared = sum(times for cell, times in column.counts.items() if cell in items.counts)
    return shared > (column.filled / 4 if column.is_number else 0)


def counts_cells_of(column: Column, others: list[Column]) -> bool:
    """Whether it says how many of them are filled. A few small codes may do so by chance."""
    rows = zip(column.cells, *(each.cells for each in others), strict=True)
    is_telling = len(column.counts) > 2 or column.filled > FEW_ROWS or not others[0].is_number
    return is_telling and all(
        size == str(len(row) - sum(map(vocabulary.is_gap, row))) for size, *row in rows
    )


def separator_of(column: Column, is_alone: bool) -> str | None:
    """What parts the items of its cells, if they are lists."""
    cells = list(column.counts)
    is_number = column.is_number and not re.search(",.*,", "\n".join(cells))
    if is_number or column.is_time or any(map(vocabulary.RANGE.fullmatch, cells)):
        return None
    if column.mostly(vocabulary.LIST_IN_TEXT.fullmatch):
        return LIST_TEXT
    uses = {mark: sum(mark in cell for cell in cells) for mark in vocabulary.SEPARATORS}
    if any(uses.values()):
        return max(uses, key=uses.__getitem__)
    words = Column("", " ".join(cells).split())  # names recur, and have more words than names
    are_items = words.is_code or (is_alone and (column.is_unique or len(words.counts) < len(cells)))
    return " " if are_items and mingling(map(str.split, cells)) > 1 / 3 else None


def split(column: Column, separator: str | None) -> list[list[str]]:
    """Its distinct cells, roughly as the engine will part them. A list needs no separator."""
    if separator in (None, LIST_TEXT):
        marks = r"\s+" if column.mostly(re.compile(r"\W[\d\s.]*\W").fullmatch) else r",|' '"
        lists = (re.split(marks, cell.strip("[](){} ")) for cell in column.counts)
        return [[piece.strip(" '\"") for piece in each] for each in lists]
    return [[piece.strip() for piece in cell.split(separator)] for cell in column.counts]
