"""Readings in which a row lists the items of a basket."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmine.sources import vocabulary
from sqlmine.sources.basket_signs import (
    Signs,
    basket_signs,
    before_items,
    counts_cells_of,
    draws_on,
    mingling,
    pooled,
    separator_of,
    split,
)
from sqlmine.sources.evidence import Column, joined, names, rows_of
from sqlmine.sources.recognition.candidates import Candidate, Question, Support
from sqlmine.sources.shapes import Shape
from sqlmine.sources.vocabulary import pattern_of


def listed_readings(question: Question) -> Iterator[Candidate]:
    """One cell holds them all."""
    given = question.given
    for column in [] if given.item[1:] else question.among(given.item) or question.free:
        is_alone = len(question.free) + len(given.item) <= 2  # but for an id
        mark = None if column.is_list else given.separator or separator_of(column, is_alone)
        if not (column.is_list or mark) or (question.is_settled and mark and not given.item):
            continue
        others = [other for other in question.free if other is not column]
        named = [other for other in others if other.role == "transaction"][:1]
        ids = question.among(given.transaction) or named or others[:1]
        ids_recur = bool(ids) and joined(ids).recurs
        if ids_recur and mark == " " and not (given.separator or given.layout):
            continue  # the words of names, in a long table
        shape = replace(given, layout="baskets", item=[column.name], separator=mark)
        baskets = split(column, mark)
        if (support := _support(question, column, others, baskets, ids_recur)) is None:
            continue
        shape = _unpadded(question, shape, baskets)
        if not (ids_recur and named):
            yield support, shape
            continue
        yield support, replace(shape, transaction=names(ids))
        if not (given.transaction or question.is_read_again or joined(ids).is_in_runs):
            unmerged = replace(shape, skip_columns=given.skip_columns + names(ids))
            yield support, unmerged  # the numbers may start again


def _support(
    question: Question,
    column: Column,
    others: list[Column],
    baskets: list[list[str]],
    ids_recur: bool,
) -> Support | None:
    """A separator may be part of an item's name, and in a long table the ids recur."""
    given = question.given
    is_named = bool(given.item) or column.role == "item"
    lists = sum(len(basket) > 1 for basket in baskets)
    is_asked = given.layout and (given.item or not others)
    if not (lists or is_asked or column.is_list):
        return None
    if not (is_asked or given.separator or column.holds_lists):
        if ids_recur and given.transaction and given.item:
            return None
        is_likely = (is_named or not others[1:]) and not ids_recur
        are_names = any(", " in cell and times > 1 for cell, times in column.counts.items())
        are_common = lists > len(baskets) / 4
        if mingling(baskets) <= (1 / 4 if is_likely else 1 / 2) and (
            are_names or not (is_likely and are_common)
        ):
            return Support.POSSIBLE if are_common else None
    if not (lists or is_asked or question.is_read_again):
        return Support.POSSIBLE
    is_one_answer = sum(other.is_category for other in others) > 1 and not column.is_list
    return Support.NAMED if is_named else Support.FITS if is_one_answer else Support.SURE


def spread_readings(question: Question) -> Iterator[Candidate]:
    """Each cell holds one."""
    given = question.given
    columns = question.among(given.item) or _item_columns(question)
    if not columns or not (given.layout or (columns[1:] and not given.item)):
        return
    rows, used = rows_of(columns), [column for column in columns if column.filled]
    are_measures = sum(c.is_flags or c.is_fraction for c in used) > len(columns) / 2
    is_ragged, mingles = Signs() if are_measures else basket_signs(rows)
    is_run = len({pattern_of(column.heading) for column in columns[-2:]}) == 1
    ids = [c for c in question.free if c not in columns and c.recurs and not c.is_time]
    variety = [len(column.counts) for column in used]
    if is_ragged or (columns[2:] and all(map(_is_own_item, columns))):
        support = Support.NAMED if is_ragged and mingles and is_run and not ids else Support.SURE
    elif not mingles or max(variety) > 10 * min(variety):  # as users, films and ratings do
        support = Support.POSSIBLE
    elif len(columns) == 2 and all(column.is_code for column in columns):  # or an id and an item
        support = Support.POSSIBLE if ids else Support.CUSTOMARY
    else:
        has_rival = ids or (columns[0].is_code and columns[0].is_in_runs)
        support = Support.SURE if is_run and not has_rival else Support.FITS
    if sum(column.is_category for column in ids) >= len(columns):  # or they are all attributes
        support = min(support, Support.FITS)
    if support or given.layout or (is_run and all(column.is_category for column in columns[:2])):
        shape = question.keeping(replace(given, layout="baskets"), columns)
        yield support, _unpadded(question, shape, rows)


def _item_columns(question: Question) -> list[Column]:
    """Less those beside the items, such as a date, a store or a total."""
    columns = question.without_ids()
    if question.is_settled or not columns[1:]:
        return columns
    [(usual, _)] = Counter(pattern_of(column.heading) for column in columns).most_common(1)
    run = [column for column in columns if pattern_of(column.heading) == usual]  # Item 1, Item 2
    if run[1:]:
        kept = {*run, *_adding_to(run, [c for c in columns if pattern_of(c.heading) != usual])}
        columns = [column for column in columns if column in kept]
    columns = columns[before_items(columns) :]
    end = max((at for at, column in enumerate(columns, 1) if column.gaps), default=0)
    if end > 1 and run[1:]:  # what follows the padding is seldom an item
        columns = columns[:end] + _adding_to(columns[:end], columns[end:])
    has_words = sum(not column.is_number for column in columns if column.filled) > 1
    return [c for c in columns if not (c.is_time or (has_words and c.is_number and not c.gaps))]


def _adding_to(known: list[Column], others: list[Column]) -> list[Column]:
    """Those of the others that hold more of the known columns' items."""
    items = pooled(known)
    return [
        c for c in others if draws_on(c, items) and not (c.is_flags or counts_cells_of(c, known))
    ]


def _is_own_item(column: Column) -> bool:
    """Whether it holds one item, or else nothing."""
    return len(column.counts) <= 1 and column.gaps > 0 and not (column.filled and column.is_flags)


def _unpadded(question: Question, shape: Shape, rows: Sequence[Sequence[str]]) -> Shape:
    """A mark such as `NA` is padding if it comes after items, and never before one."""
    marks, before_items = set(), {"", "NULL", *shape.missing}  # the engine writes NULL in a list
    for row in [] if question.is_settled else rows:
        gaps = [place for place, cell in enumerate(row) if vocabulary.is_gap(cell)]
        marks |= {row[place] for place in gaps if place}
        before_items |= {row[at] for left, at in enumerate(gaps[::-1], 1) if at < len(row) - left}
    return replace(shape, missing=shape.missing + sorted(marks - before_items))
