"""Readings in which a row is one item of a transaction."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlmine.sources import vocabulary
from sqlmine.sources.evidence import NEARLY_ALL, Column, joined, names
from sqlmine.sources.nested import ROW_NUMBER
from sqlmine.sources.recognition.candidates import Candidate, Question, Support

FEW_VALUES = 10
MOST_CHOICES = 20  # columns that are compared with each other
USUAL_BASKET = 20  # longer runs may be those of a sorted attribute


def long_readings(question: Question) -> Iterator[Candidate]:
    given, asked = question.given, question.among(question.given.item)
    if len(asked) == 1 and (asked[0].is_list or (asked[0].holds_lists and not given.layout)):
        return
    free = [
        c for c in question.free if not c.holds_lists and (c.filled or len(question.sample) == 2)
    ]
    free += [
        c for c in question.among(given.label) if vocabulary.names_item(c.heading) and not asked
    ]
    if given.transaction:
        yield from _readings_by(question, question.among(given.transaction), free)
        return
    for ids in _id_choices(free):
        finer = _finer_id(ids, free)
        rivals = list(_readings_by(question, finer, free)) if finer else []
        yield from rivals
        most = max((support for support, _ in rivals), default=Support.NAMED)
        yield from (
            (min(most, support), shape) for support, shape in _readings_by(question, ids, free)
        )
    if not any(column.is_in_runs for column in free if column.is_code):
        for column in filter(_is_on_first_lines, free[:2]):
            others = [other for other in free if other is not column]
            for support, shape in _readings_by(question, [column.filled_down()], others):
                yield support, replace(shape, fill_down=True)


def _is_on_first_lines(column: Column) -> bool:
    has_gaps = bool(column.cells[0]) and column.gaps > column.filled / 10
    return has_gaps and column.is_code and column.is_unique


def _finer_id(ids: list[Column], free: list[Column]) -> list[Column]:
    """Receipt numbers may start again each day or in each store, and an id may be a customer's."""
    key = joined(ids)
    if key.is_time:
        return []
    if _restarts(key):
        scopes = [
            c for c in free if not (c.is_fraction or key.determines(c)) and key.runs.determines(c)
        ]
        finer = ids + _finest(scopes)
        if scopes and joined(finer).is_in_runs:
            return finer
    days = [
        c for c in free if (c.is_time or vocabulary.names_day(c.heading)) and not key.determines(c)
    ]
    return ids + days[:1] if days and not key.names_transactions else []


def _restarts(column: Column) -> bool:
    """Most of its rows are in runs, but its values come back."""
    is_scattered = column.is_code and not (column.is_flags or column.is_in_runs)
    return is_scattered and len(column.runs.counts) < 0.75 * column.filled


def _readings_by(question: Question, ids: list[Column], free: list[Column]) -> Iterator[Candidate]:
    given, key = question.given, joined(ids)
    others = [column for column in free if column not in ids]
    varying = [column for column in others if not (key.recurs and key.determines(column))]
    last_resort = others if len(others) == 1 else [c for c in others if c.names_items][:1]
    for item in question.among(given.item[:1]) or _item_choices(key, varying) or last_resort:
        shape = replace(
            given, layout="long", transaction=names(ids), item=given.item or [item.name]
        )
        rest = [column for column in others if column is not item]
        if not question.is_settled:
            label = given.label or _label(item, [column for column in rest if column in varying])
            quantity = _quantity(key, rest) if given.quantity is None else given.quantity
            shape = replace(shape, label=label, quantity=quantity)
        yield _support(question, key, item, rest), shape


def _support(question: Question, key: Column, item: Column, rest: list[Column]) -> Support:
    given, first = question.given, next(iter(question.sample.values()))
    knows_id = bool(given.transaction) or key.names_transactions
    knows_id |= bool(given.item) and any(
        c.heading == ROW_NUMBER and c.recurs and key.determines(c) for c in [key, *rest]
    )
    knows_item = bool(given.item) or item.names_items
    if knows_id and knows_item:
        return Support.NAMED if key.recurs else Support.FITS
    other = item if key is first else key
    may_be_sorted = first in (key, item) and first.is_code and other.is_code
    if may_be_sorted and other.is_in_runs and not (first.is_in_runs or knows_id or knows_item):
        return Support.POSSIBLE  # by item, so either could be the id
    is_first_of_two = key is first and len(question.sample) == 2  # the documented order
    if not (key.recurs and _can_be_item(key, item)):
        is_left = (
            knows_id
            or knows_item
            or (is_first_of_two and key.is_code and not _repeats_too_often(key, item))
        )
        return Support.CUSTOMARY if is_left and not rest else Support.POSSIBLE
    if is_first_of_two and key.is_code:
        return Support.SURE
    repeats, by_chance = item.repeats_within(key)
    may_be_id = key.is_code or not item.is_code or vocabulary.names_owner(key.heading)
    signs = sum(
        [
            may_be_id and key.is_in_runs,
            may_be_id
            and repeats <= by_chance / 4
            and by_chance >= (2 if key.is_in_runs and key.is_code else 4),
            any(column.is_time and column.recurs and key.determines(column) for column in rest),
            knows_id,
            is_first_of_two,
        ]
    )
    if signs == 1:
        is_like_an_id = key.is_code and key.filled <= USUAL_BASKET * len(key.counts)
        return Support.FITS if is_like_an_id else Support.CUSTOMARY
    return Support.SURE if signs else Support.POSSIBLE


def _id_choices(free: list[Column]) -> list[list[Column]]:
    """An id recurs in runs, unless the rows are shuffled. Of nested ids, the finest counts."""
    usable = [c for c in free if c.gaps < c.filled and (c.recurs or c.gaps <= c.filled / 10)]
    named = [column for column in usable if column.names_transactions]
    if recurring := [column for column in named if column.recurs]:
        return [[column] for column in _finest(recurring)]
    usable = [c for c in usable if not (c.is_fraction or vocabulary.names_item(c.heading))]
    owners = [column for column in usable if vocabulary.names_owner(column.heading)]
    in_runs = [column for column in usable if not column.is_flags and column.is_in_runs]
    times = [column for column in in_runs if column.is_time][:2]  # a date, and a time of day
    runs = _finest(
        [c for c in in_runs if not c.is_time], lambda c: (c.heading != "id", c in owners)
    )
    first = [
        column for column in usable if (column.recurs and not column.is_flags) or len(free) < 3
    ][:1]
    numbers = [c for c in usable if _restarts(c) and not any(run.determines(c) for run in runs)]
    numbers = [c for c in numbers[:MOST_CHOICES] if joined(_finer_id([c], free) or [c]).is_in_runs]
    if finest := max(numbers, key=lambda column: len(column.runs.counts), default=None):
        runs = [*(run for run in runs if not finest.runs.determines(run)), finest]
    shuffled = [
        c for c in owners + first if not (c in times or any(run.runs.determines(c) for run in runs))
    ]
    return [[c] for c in dict.fromkeys(named + runs + shuffled)] + [times] * bool(
        times and not runs
    )


def _item_choices(key: Column, varying: list[Column]) -> list[Column]:
    if named := [column for column in varying if column.names_items]:
        fullest = max(column.filled for column in varying)
        named = [column for column in named if column.filled >= NEARLY_ALL * fullest] or named
        named = [column for column in named if not _is_count(key, column)] or named
        coded = [column for column in named if vocabulary.names_item(column.heading)]
        return _finest(coded or named, lambda column: not column.is_code)
    fitting = [
        c for c in varying if not vocabulary.names_quantity(c.heading) and _can_be_item(key, c)
    ][: 2 * MOST_CHOICES]
    fitting = [column for column in fitting if not _is_count(key, column)] or fitting
    words = _finest([column for column in fitting if not column.is_number], lambda c: c.is_code)
    numbers = [c for c in fitting if c.is_number and not any(word.determines(c) for word in words)]
    return words + _finest(numbers)  # a number that a name determines may be its price


def _finest(columns: list[Column], rank: Callable[[Column], Any] = lambda _: 0) -> list[Column]:
    """Without those that another determines. Of two that determine each other, the lower rank stays."""
    kept: list[Column] = []
    for column in sorted(columns[:MOST_CHOICES], key=rank):
        if not any(other.determines(column) for other in kept):
            kept = [*(other for other in kept if not column.determines(other)), column]
    return kept


def _can_be_item(key: Column, column: Column) -> bool:
    """Items recur across transactions. Times, flags and prices are none."""
    is_other = (
        column.is_time or column.is_flags or column.is_fraction or _repeats_too_often(key, column)
    )
    return not is_other and len(column.counts) < len(key.pairs(column))


def _repeats_too_often(key: Column, column: Column) -> bool:
    """Whether it repeats within transactions far more than items do."""
    pairs = key.pairs(column)
    return len(pairs) < pairs.total() * (0.7 if len(column.counts) <= FEW_VALUES else 0.2)


def _is_count(key: Column, column: Column) -> bool:
    """A quantity, or the number of a line within its transaction."""
    if not column.is_whole or vocabulary.names_quantity(column.heading):
        return column.is_whole
    places = [str(place) for _, run in groupby(key.cells) for place, _ in enumerate(run)]
    is_line = key.is_in_runs and Column("", places).determines(column)
    return is_line or (
        bool({"1", "1.0"} & column.counts.keys()) and column.repeats_within(key)[0] > 0
    )


def _label(item: Column, varying: list[Column]) -> list[str]:
    labels = [
        c
        for c in varying
        if vocabulary.names_label(c.heading) or (c.names_items and item.is_code and not c.is_code)
    ]
    return names(labels[:1]) if vocabulary.names_item(item.heading) else []


def _quantity(key: Column, rest: list[Column]) -> str | None:
    """The one column with such a name; or else the one with the values of sales and a few returns."""
    named = [c for c in rest if c.is_number and vocabulary.names_quantity(c.heading)]
    found = named or [c for c in rest if _has_returns(c) and not key.determines(c)]
    return found[0].name if len(found) == 1 else None


def _has_returns(column: Column) -> bool:
    """Whole numbers that are oftenest 1, at times a dozen or more, seldom negative and hardly ever 0."""
    if not (column.is_whole and column.counts.most_common(1)[0][0] in ("1", "1.0")):
        return False
    negatives = sum(cell.startswith("-") for cell in column.cells)
    has_dozens = any(re.match(r"1[2-9]|[2-9]\d", cell) for cell in column.counts)
    return (
        has_dozens
        and 0 < negatives < column.filled / 5
        and column.noes <= max(1, column.filled / 100)
    )
