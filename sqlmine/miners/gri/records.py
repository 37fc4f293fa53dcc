"""Rows as records of numbers and categories, with nothing binned."""

from dataclasses import dataclass

from sqlmine.engines.base import Engine, Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.gri.options import GriOptions
from sqlmine.options.reading import Reading
from sqlmine.sources.binning import number_text
from sqlmine.sources.dataset import MOST_SHOWN, Dataset, shown_items
from sqlmine.sources.origins import Origin
from sqlmine.sources.selected_rows import SelectedRows, transaction_id
from sqlmine.sources.vocabulary import names_id
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier


@dataclass(frozen=True, kw_only=True)
class Records(Dataset):
    rows: Sql  # of (transaction_id, weight), with a cell for each input and target
    inputs: list[str]
    targets: list[str]

    def relations(self) -> dict[str, Sql]:
        return {"lines": self.rows}

    def example(self, engine: Engine) -> str:
        names = [*self.targets, *self.inputs]
        cells = [cell(name) for name in names[:MOST_SHOWN]]
        first = engine.row(
            bind_text("SELECT $cells FROM records LIMIT 1", cells=cells, records=self.rows)
        )
        values = [number_text(each) if isinstance(each, float) else each or "" for each in first]
        items = [f"{name}={value}" for name, value in zip(names, values, strict=False)]
        return f"One record holds {shown_items(items, len(names))}."


def cell(column: str) -> Sql:
    """A record's column, named apart from its id and weight."""
    return identifier(f"cell {column}")


def read_records(work: Workspace, origin: Origin, options: GriOptions) -> Records:
    reading = options.reading
    if not options.target:
        raise SqlmineError(f"Say which column to explain, with {spell('target')}.")
    source = SelectedRows(work, origin, reading)
    columns = source.columns
    targets = columns.find_all(options.target)
    taken = {*targets, *columns.find_all(reading.transaction), *columns.find_all(reading.weight)}
    taken |= {*columns.find_all(reading.skip_columns)}
    inputs = columns.find_all(reading.columns) or [
        name for name in columns.types if not names_id(name)
    ]
    inputs = [name for name in inputs if name not in taken]
    if not inputs:
        raise SqlmineError(f"{columns.description} has no column to explain the target with.")
    numeric = source.numbers.numeric(inputs)
    rows = typed_cells(work, source, reading, inputs + targets, numeric)
    if not rows.rows:
        raise SqlmineError(f"{columns.description} holds no rows.")
    how = f"Read {columns.description}: {counted(len(inputs), 'input column')}, {len(numeric)} of them numeric."
    return Records(
        rows=rows,
        inputs=inputs,
        targets=targets,
        description=columns.description,
        notes=[how, *source.notes],
        settled={"target": targets, "columns": inputs},
        styles=source.styles,
    )


def typed_cells(
    work: Workspace, source: SelectedRows, reading: Reading, columns: list[str], numeric: list[str]
) -> Table:
    """The `numeric` columns as DOUBLE and the others as text. An absent column is all missing."""
    present = {name.casefold(): name for name in source.columns.types}
    here = {name: present[name.casefold()] for name in columns if name.casefold() in present}
    ids = source.columns.find_all(reading.transaction)
    source.columns.require_sound([*here.values(), *ids, *source.columns.find_all(reading.weight)])
    numbers = source.numbers.numeric(list(here.values()))
    cells = []
    for name in columns:
        value, column = Sql("NULL"), here.get(name)
        if column and name in numeric:
            number = source.numbers.required(column, source.rows, "A cut")
            value = bind_text("CASE WHEN NOT isnan($number) THEN $number END", number=number)
        elif column:
            value = source.numbers.as_category(column, is_numeric=column in numbers)
        type_name = Sql("DOUBLE" if name in numeric else "VARCHAR")
        cells.append((value, type_name, cell(name)))
    select = bind(
        "miners/gri/records",
        transaction=transaction_id(ids),
        weight=source.weight(source.columns.find(reading.weight)) if reading.weight else 1,
        cells=cells,
        rows=source.rows,
    )
    return work.table("records", select)
