"""Lists the readings that the options allow, and takes one only if the data single it out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.evidence import names
from sqlmine.sources.nested import fitting_forms
from sqlmine.sources.origins import Origin
from sqlmine.sources.recognition.baskets import listed_readings, spread_readings
from sqlmine.sources.recognition.candidates import Candidate, Question, Support
from sqlmine.sources.recognition.long import long_readings, restart_scopes
from sqlmine.sources.recognition.records import attribute_readings, flag_readings
from sqlmine.sources.rows import Columns, Rows
from sqlmine.sources.sampling import sample, sample_by_ids
from sqlmine.sources.shapes import Shape, stated_shape

READINGS = {
    "long": [long_readings],
    "baskets": [listed_readings, spread_readings],
    "flags": [flag_readings],
    "attributes": [attribute_readings],
}
LAYOUTS_OF_OPTIONS = {
    "item": ["long", "baskets"],
    "columns": ["flags", "attributes"],
    "separator": ["baskets", "attributes"],
    "multiselect": ["attributes"],
    "quantity": ["long"],
    "bins": ["long", "attributes"],
}


class Doubt(SqlmineError):
    def __init__(self, plausible: list[Shape]) -> None:
        self.plausible = plausible


def recognise(
    engine: Engine, origin: Origin, reading: Reading, spoken_for: list[str]
) -> tuple[Rows, Shape]:
    """The one reading with the most support. `spoken_for` are the columns of other options."""
    layouts, columns = _layouts(reading), origin.rows.columns
    if origin.is_read_again and _is_complete(reading, columns):
        return origin.rows, stated_shape(reading, columns, reading.layout or "")
    found = []
    for rows in fitting_forms(engine, origin.rows, reading, spoken_for):
        given = stated_shape(reading, rows.columns, layouts[0] if len(layouts) == 1 else "")
        again, others = origin.is_read_again, rows.columns.find_all(spoken_for)
        first = sample(engine, rows, given.missing)
        question = Question(first, given, others, again, again and bool(reading.layout))
        _check(question)
        found += [(*each, rows, question) for each in _candidates(question, rows, reading, layouts)]
    found.sort(key=lambda each: -each[0])
    supports = [support for support, *_ in found]
    is_asked_for = len(layouts) == 1 and "long" not in layouts
    if not (found and supports.count(supports[0]) == 1 and (supports[0] or is_asked_for)):
        least = Support.FITS if found and supports[0] >= Support.FITS else Support.POSSIBLE
        raise Doubt([shape for support, shape, *_ in found if support >= least])
    _, shape, rows, question = found[0]
    if shape.layout == "long" and (finer := _with_finer_ids(engine, rows, question, shape)):
        raise Doubt([*finer, shape])
    return rows, shape


def _with_finer_ids(engine: Engine, rows: Rows, question: Question, shape: Shape) -> list[Shape]:
    """Receipt numbers may start again long after the first rows, on another day or in another store."""
    key, *others = question.among(shape.transaction)
    is_open = not (question.given.transaction or others or rows.lines_of) and question.free[2:]
    may_restart = is_open and key.is_in_runs and engine.can.ordered_rows
    if not (may_restart and (later := sample_by_ids(engine, rows, key))):
        return []
    ids, item = later[key.name], later[shape.item[0]]
    if len(ids.runs.counts) < 1.5 * len(ids.counts):  # a few late lines, such as returns
        return []
    others = [later[each.name] for each in question.free if not item.determines(later[each.name])]
    scopes = names(restart_scopes(ids, others))
    return [replace(shape, transaction=[key.name, *scopes])] * bool(scopes)


def _is_complete(reading: Reading, columns: Columns) -> bool:
    """Whether the options leave nothing to work out. Format 1 could take whole structs for items."""
    items = [column for name in reading.item or [] if (column := columns.match(name))]
    if not items or len(items) < len(reading.item or []):
        return False
    is_long = reading.layout == "long" and bool(reading.transaction)
    return is_long or (reading.layout == "baskets" and columns.types[items[0]].endswith(")[]"))


def _layouts(reading: Reading) -> list[str]:
    layouts: list[str] = [reading.layout] if reading.layout else list(READINGS)
    for option, its in LAYOUTS_OF_OPTIONS.items():
        if getattr(reading, option) and not (layouts := [each for each in layouts if each in its]):
            raise SqlmineError(
                f"{spell(option)} is for the {' and '.join(its)} layout{'s' * len(its[1:])} only."
            )
    return layouts


def _candidates(
    question: Question, rows: Rows, reading: Reading, layouts: list[str]
) -> Iterator[Candidate]:
    given, columns = question.given, rows.columns
    if rows.lines_of and given.layout == "baskets" and not any(map(columns.is_list, given.item)):
        layouts = ["long"] if given.item else ["long", "baskets"]  # each record is now a row
    is_one_row = all(len(column.cells) == 1 for column in question.sample.values())
    for readings in chain(*(READINGS[layout] for layout in layouts)):
        for support, shape in readings(question):
            values = shape.value_columns(columns, question.spoken_for)
            if reading.label is not None:
                shape = replace(shape, label=given.label)
            if shape.fill_down and reading.fill_down is False:
                continue
            if rows.headings and not shape.item:  # only their names lead to this form again
                named = "item" if shape.layout == "baskets" else "columns"
                shape = replace(shape, skip_columns=given.skip_columns, **{named: values})  # type: ignore[arg-type]
            if given.item or given.columns or all(map(rows.is_of_its_lines, values)):
                is_failed = is_one_row and not (shape.transaction or question.is_read_again)
                yield Support.POSSIBLE if is_failed else support, shape


def _check(question: Question) -> None:
    given = question.given
    for name in set(given.transaction) & set(given.item):
        raise SqlmineError(f"{name!r} cannot be both the transaction and the item.")
    for column in question.among(given.item):
        if column.holds_records and not question.is_settled:
            raise SqlmineError(
                f"{column.name!r} holds records as text. Save the source as JSON, and name a field."
            )
    for column in question.among([given.quantity] if given.quantity else []):
        if column.filled and not (question.is_settled or column.mostly(re.compile(r"\W*\d").match)):
            raise SqlmineError(
                f"{spell('quantity')} needs numbers, which {column.name!r} does not hold."
            )
