"""Readings in which a row is a record: each column is a flag for an item, or an attribute."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import prod
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell
from sqlmine.sources.basket_signs import mingling, separator_of, split
from sqlmine.sources.evidence import Column, joined, names
from sqlmine.sources.recognition.candidates import Candidate, Question, Support

MOST_CATEGORIES = 100


def flag_readings(question: Question) -> Iterator[Candidate]:
    given = question.given
    columns = question.among(given.columns) or question.without_ids()
    flags = columns if given.columns or question.is_settled else _flags(columns, bool(given.layout))
    extras = [column for column in columns if column not in flags]
    used = [column for column in flags if column.filled]
    if not flags or (not given.layout and len(used) < max(2, len(extras) + 1)):
        return
    ids = [
        column for column in question.free if column.role == "transaction" and column not in flags
    ]
    shape = replace(given, layout="flags", transaction=given.transaction or names(ids[:1]))
    numbers = [column for column in extras if column.is_number]
    counts = [column for column in numbers if column.is_whole]
    are_quantities = not all(column.is_flags for column in flags)
    is_sparse = sum(column.absences for column in used) > sum(len(c.cells) for c in used) / 4
    if are_quantities and (numbers[1:] or counts or not is_sparse):
        support = Support.POSSIBLE  # they may be measurements
    elif any(c.is_category for c in extras) and any(c.noes and c.gaps for c in flags):
        support = Support.POSSIBLE  # yes, no and unknown are three answers
    else:  # flags that never say no would be attributes of one value
        support = Support.FITS if extras and any(column.noes for column in flags) else Support.SURE
    yield support, question.keeping(shape, flags)
    if are_quantities and counts:  # a total, or an item that is in every basket
        yield support, question.keeping(shape, flags + counts)
    is_tally = counts and len(question.free) == len(flags) + 1 and not joined(flags).recurs
    if is_tally and not (given.weight or given.transaction):
        yield support, replace(shape, weight=counts[0].name)


def _flags(columns: list[Column], is_asked: bool) -> list[Column]:
    flags = [c for c in columns if c.is_nearly_flags or (c.is_number and c.absences)]
    if not is_asked:
        return flags
    are_quantities = not all(column.is_flags for column in flags) or not flags
    return [  # a stray word among flags is reported when it is read
        c
        for c in columns
        if c in flags
        or (are_quantities and c.is_whole)
        or (c.absences and c.counts.keys() & {"0", "1", "x"})
    ]


def attribute_readings(question: Question) -> Iterator[Candidate]:
    given = question.given
    columns = question.among(given.columns) or question.without_ids(by_name_only=True)
    if not (given.columns or question.is_settled) and (given.multiselect or not given.layout):
        columns = [column for column in columns if not (column.is_time or _names_its_row(column))]
    shape = question.keeping(replace(given, layout="attributes"), columns)
    if not question.is_settled and (given.separator or given.multiselect or not given.layout):
        shape = replace(shape, **_multiselect(question, columns))
    columns = [column for column in columns if column.filled] or columns
    words = [c for c in columns if len(c.counts) > 1 and not (c.is_number or c.is_flags)]
    doubts = [
        any(column.role == "transaction" and not column.is_unique for column in question.free),
        any(column.role == "item" for column in question.free),
        any(len(c.counts) > MOST_CATEGORIES and c.name not in shape.multiselect for c in words),
        not words or (len(columns) < 4 and any(column.is_number for column in columns)),
        len(columns) == 2 and len(joined(columns).counts) > len(columns[0].cells) / 2,
        any(map(_is_like_a_shuffled_id, columns[:1])),
    ]
    is_asked = given.columns and not all(column.is_flags for column in columns)
    if columns[1:] or (columns and (given.layout or is_asked)):
        support = Support.FITS if is_asked or not any(doubts) else Support.POSSIBLE
        yield support, shape
        if not (
            given.layout or given.columns or given.weight or given.transaction
        ) and _is_cross_table(columns):
            yield support, replace(shape, weight=columns[-1].name)


def _is_cross_table(columns: list[Column]) -> bool:
    """Each combination of some categories once, and then a number that may be its count."""
    *categories, last = columns
    combinations = prod(len(column.counts) for column in categories)
    is_count = last.is_whole and not last.is_flags and combinations <= 2 * len(last.cells)
    return is_count and joined(categories).is_unique


def _multiselect(question: Question, columns: list[Column]) -> dict[str, Any]:
    """The columns whose cells list several answers, and what parts these."""
    given, found = question.given, defaultdict(list)
    for column in question.among(given.multiselect) or columns:
        mark = given.separator or (None if column.is_list else separator_of(column, False))
        if mark and (given.multiselect or mingling(split(column, mark)) > 1 / 2):
            found[mark].append(column.name)
    if given.multiselect and len(found) > 1:
        raise SqlmineError(
            f"The columns of {spell('multiselect')} need one separator, not {listing(map(repr, found))}."
        )
    for mark, answers in found.items():
        return {"multiselect": given.multiselect or answers, "separator": mark}
    return {}


def _names_its_row(column: Column) -> bool:
    return column.is_unique and not column.is_number and (column.is_code or column.filled > 20)


def _is_like_a_shuffled_id(column: Column) -> bool:
    """Ages and the like are short numbers."""
    is_long = not column.is_number or min(map(len, column.counts)) > 2
    return (
        column.recurs
        and column.is_code
        and is_long
        and len(column.counts) > max(8, column.filled / 8)
    )
