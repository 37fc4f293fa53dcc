"""Each layout, as an expression for the items of one row."""

from dataclasses import dataclass, field

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.options.value_types import EVERY_COLUMN
from sqlmine.sources import vocabulary
from sqlmine.sources.binning import bin_label, choose_cuts
from sqlmine.sources.numbers import Numbers, without_missing
from sqlmine.sources.recognition import LIST_TEXT, Shape
from sqlmine.sources.rows import Columns
from sqlmine.sql.binder import bind_text, expression
from sqlmine.sql.text import Sql, as_text, identifier

COMPLAINT = "\0"  # starts the text that stands for a cell which cannot be read


@dataclass(frozen=True)
class Items:
    expression: Sql
    is_list: bool = True
    attributes: list[str] = field(default_factory=list)  # if items read column=value
    cuts: dict[str, list[float]] = field(default_factory=dict)
    may_complain: bool = False


@dataclass(frozen=True)
class Layouts:
    engine: Engine
    rows: Sql
    columns: Columns
    numbers: Numbers
    reading: Reading

    def items(self, shape: Shape) -> Items:
        if shape.layout == "flags":
            return self._flags(shape.columns)
        if shape.layout == "baskets":
            return self._baskets(shape)
        if shape.layout == "long" and len(shape.item) == 1:
            return Items(self.numbers.value(shape.item[0]), is_list=False)
        return self._attributes(shape.columns or shape.item, bin_all=shape.layout == "attributes")

    def _baskets(self, shape: Shape) -> Items:
        first = identifier(shape.item[0])
        if shape.separator == LIST_TEXT:
            cells = expression("sources/list_text", text=first, complaint=COMPLAINT)
        elif shape.separator:
            cells = bind_text(
                "split(CAST($text AS VARCHAR), $mark)", text=first, mark=shape.separator
            )
        elif self.columns.is_list(shape.item[0]):
            cells = first
        else:
            alike = len({self.columns.types[column] for column in shape.item}) == 1
            values = [identifier(column) for column in shape.item]
            cells = bind_text("[$values]", values=values if alike else list(map(as_text, values)))
        cell = Sql("nullif(trim(cell), '')" if shape.separator else "cell")
        tidy = without_missing(cell, self.numbers.missing)
        items = bind_text("list_transform($cells, lambda cell: $tidy)", cells=cells, tidy=tidy)
        return Items(items, may_complain=shape.separator == LIST_TEXT)

    def _flags(self, columns: list[str]) -> Items:
        are_text = not all(
            self.columns.is_number(column) or self.columns.types[column] == "BOOLEAN"
            for column in columns
        )
        names = [column.strip() for column in columns]
        if not are_text:
            return Items(expression("sources/numeric_flags", cells=columns, names=names))
        off = [*vocabulary.FLAG_OFF, *(marker.lower() for marker in self.reading.missing or [])]
        advice = f"is not a flag or a quantity. Choose the flags with {spell('columns')}."
        return Items(
            expression(
                "sources/text_flags",
                cells=columns,
                names=names,
                on=vocabulary.FLAG_ON,
                off=off,
                complaint=COMPLAINT,
                advice=advice,
            ),
            may_complain=True,
        )

    def _attributes(self, columns: list[str], *, bin_all: bool) -> Items:
        plans = {
            name if name == EVERY_COLUMN else self.columns.find(name): plan
            for name, plan in (self.reading.bins or {}).items()
        }
        if unused := plans.keys() - {EVERY_COLUMN, *columns}:
            raise SqlmineError(
                f"{spell('bins')} names {unused.pop()!r}, which is not an attribute."
            )
        numeric = self.numbers.numeric([each for each in columns if bin_all or each in plans])
        items: list[Sql] = []
        cuts: dict[str, list[float]] = {}
        for column in columns:
            value = None
            if column in numeric or column in plans:
                plan = plans.get(column, plans.get(EVERY_COLUMN))
                cuts[column], value = self._binned(column, plan)
            value = value or self.numbers.as_category(column, is_numeric=column in numeric)
            items.append(
                bind_text("$name || $value", name=f"{column.strip()}=", value=as_text(value))
            )
        return Items(
            bind_text("[$items]", items=items),
            attributes=[column.strip() for column in columns],
            cuts=cuts,
        )

    def _binned(
        self, column: str, plan: int | list[float] | None
    ) -> tuple[list[float], Sql | None]:
        """The cuts, and if there are any, the label of a row's bin."""
        if plan == []:
            return [], None
        advice = f" To keep it as text, add {spell('bins', f'{column}=')}."
        number = self.numbers.required(column, self.rows, "Binning", advice=advice)
        cuts = plan if isinstance(plan, list) else choose_cuts(self.engine, self.rows, number, plan)
        return cuts, bin_label(number, cuts) if cuts else None
