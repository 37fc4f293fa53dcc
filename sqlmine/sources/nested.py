"""Nested rows as flat ones: a field becomes a column named by its path, and a line item a row."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing
from sqlmine.options.reading import Reading
from sqlmine.sources.rows import Columns, Rows, holds_records, is_struct
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, identifier

ROW_NUMBER = "row_number"  # of the row that held a list
MOST_STRUCTS = 40  # that are opened
MOST_FIELDS = 500  # a struct with more is keyed by data, such as ids


def fitting_forms(
    engine: Engine, rows: Rows, reading: Reading, spoken_for: list[str]
) -> list[Rows]:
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


def flat_forms(engine: Engine, rows: Rows, among: list[str] | None = None) -> Iterator[Rows]:
    """The rows with their fields; then, for each list of records, a row for each record of it."""
    if among is None:
        among = list(rows.types) if engine.can.nested_rows else []
    structs = (name for name in among if is_struct(rows.types[name]))
    for name in islice(structs, MOST_STRUCTS):  # they grow by the fields that are found
        earlier, rows = rows.types, _with_fields(engine, rows, name)
        among += [field for field in rows.types if field not in earlier]
    yield rows
    for name in among:
        if holds_records(rows.types[name]):
            yield from flat_forms(engine, _unnested(rows, name), [name])


def _with_fields(engine: Engine, rows: Rows, name: str) -> Rows:
    inside = engine.columns(
        bind_text('SELECT unnest("$name") FROM rows', name=name, rows=rows.relation)
    )
    paths = {key: f"{name}.{key}" for key in inside if f"{name}.{key}" not in rows.types}
    if len(inside) > MOST_FIELDS:
        return rows
    values = {key: bind_text('"$name"[$key]', name=name, key=key) for key in paths}
    if rows.has_typed_text:
        values = {key: tidied(values[key], inside[key]) for key in paths}
    fields = [(values[key], paths[key]) for key in paths]
    select = bind("sources/fields", rows=rows.relation, fields=fields)
    within = "" if name == rows.lines_of else f"{rows.headings.get(name, name)}."
    headings = rows.headings | {paths[key]: within + key for key in paths}
    return replace(rows, relation=select, types=engine.columns(select), headings=headings)


def _unnested(rows: Rows, name: str) -> Rows:
    number = f"{name}.{ROW_NUMBER}"
    select = bind("sources/unnested", rows=rows.relation, name=name, number=number)
    element = rows.types[name].rpartition("[")[0]
    if rows.has_typed_text:
        tidy = 'SELECT * REPLACE ($value AS "$name") FROM rows'
        select = bind_text(tidy, value=tidied(identifier(name), element), name=name, rows=select)
    types = {number: "BIGINT"} | rows.types | {name: element}
    headings = rows.headings | {number: ROW_NUMBER}
    return replace(rows, relation=select, types=types, headings=headings, lines_of=name)


def tidied(value: Sql, type_name: str) -> Sql:
    """The strings of a JSON value, as those of a text file would be read."""
    if type_name.removesuffix("[]") not in ("VARCHAR", "JSON"):
        return value
    is_list = type_name.endswith("[]")
    cell = Sql("cell") if is_list else value
    text = expression("sources/files/json_text", cell=cell, is_mixed=type_name.startswith("JSON"))
    each = "list_transform($list, lambda cell: $text)"
    return bind_text(each, list=value, text=text) if is_list else text
