"""Readings in which a row is one item of a transaction."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from sqlmine.sources.evidence import NEARLY_ALL, Column, joined, names
from sqlmine.sources.nested import ROW_NUMBER
from sqlmine.sources.recognition.candidates import Candidate, Question, Support
from sqlmine.sources.vocabulary import OF_ITEMS

FEW_VALUES = 10
MOST_COLUMNS = 300  # past these, only a heading points to an id or an item
MOST_CHOICES = 20  # columns that are compared with each other
USUAL_BASKET = 20  # longer runs may be those of a sorted attribute


def long_readings(question: Question) -> Iterator[Candidate]:
    given, asked = question.given, question.among(question.given.item)
    if len(asked) == 1 and (asked[0].is_list or (asked[0].holds_lists and not given.layout)):
        return
    is_pair = len(question.sample) == 2
    free = [c for place, c in enumerate(question.free) if place < MOST_COLUMNS or c.role]
    free = [c for c in free if (c.filled or is_pair) and not c.holds_lists]
    free += [c for c in question.among(given.label) if c.role == "item" and not asked]
    if given.transaction:
        yield from _readings_by(question, question.among(given.transaction), free)
        return
    for ids in _id_choices(free):
        readings = list(_readings_by(question, ids, free))
        scopes = _scopes(joined(ids), free)
        finer = list(_readings_by(question, ids + scopes, free)) if scopes else []
        most = max((support for support, _ in finer), default=Support.NAMED)
        yield from finer + [(min(most, support), shape) for support, shape in readings]
    if not any(column.is_in_runs for column in free if column.is_code):
        for column in filter(_is_on_first_lines, free[:2]):
            others = [other for other in free if other is not column]
            for support, shape in _readings_by(question, [column.filled_down()], others):
                yield support, replace(shape, fill_down=True)


def _id_choices(free: list[Column]) -> list[list[Column]]:
    """An id recurs in runs, unless the rows are shuffled. Of nested ids, the finest counts."""
    usable = [c for c in free if c.gaps < c.filled and (c.recurs or c.gaps <= c.filled / 10)]
    named = [column for column in usable if column.role == "transaction"]
    if recurring := [column for column in named if column.recurs]:
        return [[column] for column in _finest(recurring)]
    usable = [c for c in usable if not (c.is_fraction or c.role == "item")]
    recurring = [c for c in usable if (c.recurs and not c.is_flags) or len(free) < 3]
    times = [c for c in recurring if c.is_time and c.is_in_runs][:2]  # a date, and a time of day
    runs = _finest(
        [c for c in recurring if c.is_in_runs and not c.is_time],
        lambda c: (c.heading != "id") + (c.role == "owner"),
    )
    numbers = [c for c in usable if _restarts(c) and not any(run.determines(c) for run in runs)]
    numbers = [c for c in numbers[:MOST_CHOICES] if joined([c, *_scopes(c, free)]).is_in_runs]
    if finest := max(numbers, key=lambda column: len(column.runs.counts), default=None):
        runs = [*(run for run in runs if not finest.runs.determines(run)), finest]
    shuffled = [c for c in usable if c.role == "owner"] + recurring[:1]
    if not any(run.is_code for run in runs):
        shuffled += [c for c in recurring if c.is_code and len(c.counts) > FEW_VALUES][:1]
    shuffled = [c for c in shuffled if not (c in times or any(r.runs.determines(c) for r in runs))]
    choices = [[column] for column in dict.fromkeys(named + runs + shuffled)]
    return [*choices, times] if times and not runs else choices


def _scopes(key: Column, free: list[Column]) -> list[Column]:
    """What else an id may need. If it is a customer's, that is the day."""
    days = [] if key.is_time or key.role == "transaction" else free
    days = [c for c in days if (c.is_time or c.role == "day") and not key.determines(c)][:1]
    days = [day for day in days if joined([key, day]).recurs or not key.is_in_runs]
    return restart_scopes(key, free) or days


def restart_scopes(key: Column, free: list[Column]) -> list[Column]:
    """The columns, such as a day or a store, with which its numbers start again."""
    others = [column for column in free if not column.is_fraction] if _restarts(key) else []
    scopes = [c for c in others if key.runs.determines(c) and not key.determines(c)]
    coarsest = sorted(scopes, key=lambda column: len(column.counts))[:1]
    return next((c for c in (coarsest, _finest(scopes)) if joined([key, *c]).is_in_runs), [])


def _restarts(column: Column) -> bool:
    """Most of its rows are in runs, but its values come back."""
    is_scattered = column.is_code and not (column.is_flags or column.is_in_runs)
    return is_scattered and len(column.runs.counts) < 0.75 * column.filled


def _is_on_first_lines(column: Column) -> bool:
    has_gaps = bool(column.cells[0]) and column.gaps > column.filled / 10
    return has_gaps and column.is_code and column.is_unique


def _readings_by(question: Question, ids: list[Column], free: list[Column]) -> Iterator[Candidate]:
    given, key = question.given, joined(ids)
    others = [column for column in free if column not in ids]
    varying = [column for column in others if not (key.recurs and key.determines(column))]
    last_resort = others if len(others) == 1 else [c for c in others if c.role in OF_ITEMS][:1]
    for item in question.among(given.item[:1]) or _item_choices(key, varying) or last_resort:
        rest = [column for column in others if column is not item]
        shape = replace(
            given, layout="long", transaction=names(ids), item=given.item or [item.name]
        )
        if not question.is_settled:
            label = given.label or _label(item, [column for column in rest if column in varying])
            quantity = _quantity(key, rest) if given.quantity is None else given.quantity
            shape = replace(shape, label=label, quantity=quantity)
        yield _support(question, ids, item, rest), shape


def _support(question: Question, ids: list[Column], item: Column, rest: list[Column]) -> Support:
    given, first = question.given, next(iter(question.sample.values()))
    key, is_code = joined(ids), ids[0].is_code
    knows_item = bool(given.item) or item.role in OF_ITEMS
    knows_id = bool(given.transaction) or key.role == "transaction"
    knows_id |= bool(given.item) and any(
        c.heading == ROW_NUMBER and c.recurs and key.determines(c) for c in [key, *rest]
    )
    if knows_id and knows_item:
        return Support.NAMED if key.recurs else Support.FITS
    is_named, other = knows_id or knows_item, item if key is first else key
    may_be_sorted = first in (key, item) and first.is_code and other.is_code
    if may_be_sorted and other.is_in_runs and not (first.is_in_runs or is_named):
        return Support.POSSIBLE  # by item, so either could be the id
    is_first_of_two = key is first and len(question.sample) == 2  # the documented order
    if not (key.recurs and _can_be_item(key, item)):
        is_left = is_named or (is_first_of_two and is_code and not _repeats_too_often(key, item))
        return Support.CUSTOMARY if is_left and not rest else Support.POSSIBLE
    repeats, by_chance = item.repeats_within(key)
    may_be_id = is_code or not item.is_code or key.role == "owner"
    signs = [
        may_be_id and key.is_in_runs,
        may_be_id
        and repeats <= by_chance / 4
        and by_chance >= (2 if key.is_in_runs and is_code else 4),
        any(column.is_time and column.recurs and key.determines(column) for column in rest),
        knows_id,
        is_first_of_two,
        is_first_of_two and is_code,
    ]
    if sum(signs) == 1:
        is_like_an_id = is_code and key.filled <= USUAL_BASKET * len(key.counts)
        return Support.FITS if is_like_an_id else Support.CUSTOMARY
    return Support.SURE if any(signs) else Support.POSSIBLE


def _item_choices(key: Column, varying: list[Column]) -> list[Column]:
    if named := [column for column in varying if column.role in OF_ITEMS]:
        fullest = max(column.filled for column in varying)
        named = _preferring(named, lambda column: column.filled >= NEARLY_ALL * fullest)
        named = _preferring(named, lambda column: not _is_count(key, column))
        named = _preferring(named, lambda column: column.role == "item")
        return _finest(named, lambda column: not column.is_code)
    fitting = [c for c in varying if c.role != "quantity" and _can_be_item(key, c)]
    counts = [column for column in varying if _is_count(key, column)]
    fitting = _preferring(fitting[: 2 * MOST_CHOICES], lambda column: column not in counts)
    words = _finest([column for column in fitting if not column.is_number], lambda c: c.is_code)
    # A number that a name determines may be its price; with a count, the line's total.
    priced = [*words, *(joined([word, count]) for word in words for count in counts[:1])]
    numbers = [c for c in fitting if c.is_number and not any(each.determines(c) for each in priced)]
    return words + _finest(numbers)


def _preferring(columns: list[Column], is_better: Callable[[Column], bool]) -> list[Column]:
    return list(filter(is_better, columns)) or columns


def _finest(columns: list[Column], rank: Callable[[Column], int] = lambda _: 0) -> list[Column]:
    """Without those that another determines. Of two that determine each other, the lower rank stays."""
    kept: list[Column] = []
    for column in sorted(columns[:MOST_CHOICES], key=rank):
        if not any(other.determines(column) for other in kept):
            kept = [*(other for other in kept if not column.determines(other)), column]
    return kept


def _can_be_item(key: Column, column: Column) -> bool:
    """Items recur across transactions. Times, flags and prices are none."""
    is_other = column.is_time or column.is_flags or column.is_fraction
    return not (is_other or _repeats_too_often(key, column)) and len(column.counts) < len(
        key.pairs(column)
    )


def _repeats_too_often(key: Column, column: Column) -> bool:
    """Whether it repeats within transactions far more than items do."""
    pairs = key.pairs(column)
    return len(pairs) < pairs.total() * (0.7 if len(column.counts) <= FEW_VALUES else 0.2)


def _is_count(key: Column, column: Column) -> bool:
    """A quantity, or the number of a line within its transaction."""
    if not column.is_whole or column.role == "quantity":
        return column.is_whole
    places = [str(place) for _, run in groupby(key.cells) for place, _ in enumerate(run)]
    is_small = len(column.counts) <= FEW_VALUES or bool({"1", "1.0"} & column.counts.keys())
    is_line = key.is_in_runs and Column("", places).determines(column)
    return is_line or (is_small and column.repeats_within(key)[0] > 0)


def _label(item: Column, varying: list[Column]) -> list[str]:
    labels = [
        c
        for c in varying
        if c.role == "label" or (c.role == "item" and item.is_code and not c.is_code)
    ]
    return names(labels[:1]) if item.role == "item" else []


def _quantity(key: Column, rest: list[Column]) -> str | None:
    """The one column with such a name; or else the one with the values of sales and a few returns."""
    named = [c for c in rest if c.is_number and c.role == "quantity"]
    found = named or [c for c in rest if _has_returns(c) and not key.determines(c)]
    return found[0].name if len(found) == 1 else None


def _has_returns(column: Column) -> bool:
    """Whole numbers that are oftenest 1, at times a dozen or more, seldom negative and hardly ever 0."""
    if not (column.is_whole and column.counts.most_common(1)[0][0] in ("1", "1.0")):
        return False
    negatives = sum(cell.startswith("-") for cell in column.cells)
    has_dozens = any(re.match(r"1[2-9]|[2-9]\d", cell) for cell in column.counts)
    is_seldom_zero = column.noes <= max(1, column.filled / 100)
    return has_dozens and is_seldom_zero and 0 < negatives < column.filled / 5
