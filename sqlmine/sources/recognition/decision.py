"""Lists the readings that the options allow, and takes one only if the data single it out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell
from sqlmine.options.reading import Reading
from sqlmine.sources.evidence import sample
from sqlmine.sources.nested import flat_forms
from sqlmine.sources.origins import Origin
from sqlmine.sources.recognition.baskets import listed_readings, spread_readings
from sqlmine.sources.recognition.candidates import Candidate, Question, Support
from sqlmine.sources.recognition.long import long_readings
from sqlmine.sources.recognition.records import attribute_readings, flag_readings
from sqlmine.sources.rows import Columns, Rows
from sqlmine.sources.shapes import Shape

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
        return origin.rows, _given(reading, columns, reading.layout or "")
    found = [
        (support, shape, rows)
        for rows in _forms(engine, origin.rows, reading, spoken_for)
        for support, shape in _candidates(
            engine, replace(origin, rows=rows), reading, spoken_for, layouts
        )
    ]
    found.sort(key=lambda each: -each[0])
    supports = [support for support, *_ in found]
    is_asked_for = len(layouts) == 1 and "long" not in layouts
    if found and supports.count(supports[0]) == 1 and (supports[0] or is_asked_for):
        return found[0][2], found[0][1]
    least = Support.FITS if found and supports[0] >= Support.FITS else Support.POSSIBLE
    raise Doubt([shape for support, shape, _ in found if support >= least])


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


def _forms(engine: Engine, rows: Rows, reading: Reading, spoken_for: list[str]) -> list[Rows]:
    """Nested rows can be flat in several ways. These have all the columns that options name."""
    values = [*(reading.item or []), *(reading.columns or [])]
    lists = filter(None, [values, reading.transaction, reading.skip_columns, reading.multiselect])
    named = [*chain(*lists), *spoken_for, *filter(None, [reading.weight, reading.quantity or None])]

    def fits(columns: Columns) -> bool:
        return all(map(columns.match, named)) and not any(
            map(columns.is_nested, columns.find_all(named))
        )

    if values and fits(rows.columns):
        return [rows]
    forms = list(flat_forms(engine, rows))
    if fitting := [form for form in forms if fits(form.columns)]:
        return fitting[:1] if values else fitting
    types = {name: kind for form in forms for name, kind in form.types.items()}
    known = Columns(types, rows.description, headings=dict.fromkeys(types.keys() - rows.types, ""))
    known.find_all(named)
    engine.require(engine.can.nested_rows, "Reading nested rows")
    fields = [name for name in types if not (known.is_nested(name) or name in rows.types)]
    raise SqlmineError(f"{rows.description} is nested. Name fields of one list: {listing(fields)}.")


def _candidates(
    engine: Engine, origin: Origin, reading: Reading, spoken_for: list[str], layouts: list[str]
) -> Iterator[Candidate]:
    rows, columns = origin.rows, origin.rows.columns
    given = _given(reading, columns, layouts[0] if len(layouts) == 1 else "")
    first = sample(engine, rows, given.missing)
    again = origin.is_read_again
    question = Question(
        first, given, columns.find_all(spoken_for), again, again and bool(reading.layout)
    )
    _check(question)
    if rows.lines_of and given.layout == "baskets" and not any(map(columns.is_list, given.item)):
        layouts = ["long"] if given.item else ["long", "baskets"]  # each record is now a row
    is_one_row = all(len(column.cells) == 1 for column in first.values())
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
                is_failed = is_one_row and not (shape.transaction or again)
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


def _given(reading: Reading, columns: Columns, layout: str) -> Shape:
    find = columns.find_all
    is_column = isinstance(reading.label, str) and columns.match(reading.label)
    return Shape(
        layout,
        transaction=find(reading.transaction),
        item=find(reading.item),
        columns=find(reading.columns),
        skip_columns=find(reading.skip_columns),
        multiselect=find(reading.multiselect),
        separator=reading.separator,
        fill_down=bool(reading.fill_down),
        label=find(reading.label) if is_column or isinstance(reading.label, list) else [],
        quantity=""
        if reading.quantity is False
        else reading.quantity and columns.find(reading.quantity),
        weight=reading.weight and columns.find(reading.weight),
        missing=reading.missing or [],
    )
