"""Readings in which a row lists the items of a basket."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmine.sources import vocabulary
from sqlmine.sources.basket_signs import Signs, basket_signs, mingling, separator_of, split
from sqlmine.sources.evidence import FEW_ROWS, Column, joined, names
from sqlmine.sources.recognition.candidates import Candidate, Question, Support
from sqlmine.sources.shapes import Shape


def listed_readings(question: Question) -> Iterator[Candidate]:
    """One cell holds them all."""
    given = question.given
    for column in [] if given.item[1:] else question.among(given.item) or question.free:
        is_alone = len(question.free) + len(given.item) <= 2  # but for an id
        mark = None if column.is_list else given.separator or separator_of(column, is_alone)
        if not (column.is_list or mark) or (question.is_settled and mark and not given.item):
            continue
        others = [other for other in question.free if other is not column]
        named = [other for other in others if other.names_transactions][:1]
        ids = question.among(given.transaction) or named or others[:1]
        ids_recur = bool(ids) and joined(ids).recurs
        if ids_recur and mark == " " and not (given.separator or given.layout):
            continue  # the words of names, in a long table
        shape = replace(given, layout="baskets", item=[column.name], separator=mark)
        if ids_recur and named:
            shape = replace(shape, transaction=names(ids))
        baskets = split(column, mark)
        if (support := _support(question, column, others, baskets, ids_recur)) is not None:
            yield support, _unpadded(question, shape, baskets)


def _support(
    question: Question,
    column: Column,
    others: list[Column],
    baskets: list[list[str]],
    ids_recur: bool,
) -> Support | None:
    """A separator may be part of an item's name, and in a long table the ids recur."""
    given = question.given
    is_named = bool(given.item) or vocabulary.names_item(column.heading)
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
    columns = question.among(given.item) or question.without_ids()
    patterns = {column: vocabulary.pattern_of(column.heading) for column in columns}
    usual = max(patterns.values(), key=list(patterns.values()).count, default="")
    run = [column for column in columns if patterns[column] == usual]  # such as Item 1, Item 2
    if not (given.item or question.is_settled):
        columns = [
            c for c in columns if not run[1:] or c in run or (not c.is_flags and _draws_on(c, run))
        ]
        has_words = sum(not column.is_number for column in columns if column.filled) > 1
        columns = [
            c for c in columns if not (c.is_time or (has_words and c.is_number and not c.gaps))
        ]
    if not columns or not (given.layout or (columns[1:] and not given.item)):
        return
    is_ragged, mingles = _signs(columns)
    if mingles and len(columns[0].cells) > FEW_ROWS and not (is_ragged or given.layout):
        uses = Counter(value for column in columns for value in column.counts)
        columns = [column for column in columns if any(uses[value] > 1 for value in column.counts)]
    has_rival = any(c.recurs and not c.is_time for c in question.free if c not in columns)
    is_named_flags = columns[2:] and all(
        len(c.counts) <= 1 and c.gaps and not (c.filled and c.is_flags) for c in columns
    )
    support = Support.SURE if is_ragged or is_named_flags else Support.POSSIBLE
    if mingles and not is_ragged:
        if len(columns) == 2 and all(column.is_code for column in columns):  # or an id and an item
            support = Support.POSSIBLE if has_rival else Support.CUSTOMARY
        else:
            has_rival |= columns[0].is_code and columns[0].is_in_runs
            support = Support.SURE if run[1:] and not has_rival else Support.FITS
    if support or given.layout or (run[1:] and all(column.is_category for column in columns[:2])):
        shape = question.keeping(replace(given, layout="baskets"), columns)
        yield support, _unpadded(question, shape, _rows(columns))


def _draws_on(column: Column, run: list[Column]) -> bool:
    """Whether it holds their items too. Numbers may match by chance, or count those items."""
    items = set().union(*(each.counts for each in run))
    shared = sum(times for cell, times in column.counts.items() if cell in items)
    if not column.is_number:
        return shared > 0
    sizes = [str(sum(not vocabulary.is_gap(cell) for cell in row)) for row in _rows(run)]
    return shared > column.filled / 4 and list(column.cells) != sizes


def _rows(columns: list[Column]) -> list[tuple[str, ...]]:
    return list(zip(*(column.cells for column in columns), strict=True))


def _signs(columns: list[Column]) -> Signs:
    """Prices and flags move about as items do."""
    others = sum(column.is_flags or column.is_fraction for column in columns if column.filled)
    return Signs() if others > len(columns) / 2 else basket_signs(_rows(columns))


def _unpadded(question: Question, shape: Shape, rows: Sequence[Sequence[str]]) -> Shape:
    """A mark such as `NA` is padding if it comes after items, and never before one."""
    marks, before_items = set(), {"", "NULL", *shape.missing}  # the engine writes NULL in a list
    for row in [] if question.is_settled else rows:
        gaps = [place for place, cell in enumerate(row) if vocabulary.is_gap(cell)]
        marks |= {row[place] for place in gaps if place}
        before_items |= {row[at] for left, at in enumerate(gaps[::-1], 1) if at < len(row) - left}
    return replace(shape, missing=shape.missing + sorted(marks - before_items))
