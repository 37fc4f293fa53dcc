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
from sqlmine.sources.rows import Columns
from sqlmine.sources.shapes import LIST_TEXT, Shape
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

    def items(self, shape: Shape, columns: list[str]) -> Items:
        """`columns` are those that give items."""
        if shape.layout == "flags":
            return self._flags(columns)
        if shape.layout == "baskets":
            return self._baskets(columns, shape.separator)
        if shape.layout == "long" and len(columns) == 1:
            return Items(self.numbers.value(columns[0]), is_list=False)
        return self._attributes(shape, columns)

    def _baskets(self, columns: list[str], separator: str | None) -> Items:
        lists = [column for column in columns if separator or self.columns.is_list(column)]
        cells = [self.numbers.value(column) for column in columns if column not in lists]
        if len({self.columns.types[column] for column in columns}) > 1:
            cells = list(map(as_text, cells))
        parts = [self._listed(column, separator) for column in lists]
        return Items(_joined(cells, parts), may_complain=separator == LIST_TEXT)

    def _listed(self, column: str, separator: str | None, prefix: str = "") -> Sql:
        """The items of a cell that lists them."""
        cells, cell = identifier(column), Sql("cell")
        if separator and not self.columns.is_list(column):
            cell = expression("sources/listed_item", cell=cell)
            if separator == LIST_TEXT:
                cells = expression(
                    "sources/list_text",
                    text=cells,
                    whole=f"^{vocabulary.LIST_IN_TEXT.pattern}$",
                    complaint=COMPLAINT,
                )
            else:
                cells = bind_text("split($text, $mark)", text=as_text(cells), mark=separator)
        item = without_missing(cell, self.numbers.missing)
        if prefix:
            item = bind_text("$prefix || $item", prefix=prefix, item=as_text(item))
        return bind_text("list_transform($cells, lambda cell: $item)", cells=cells, item=item)

    def _flags(self, columns: list[str]) -> Items:
        are_text = not all(
            self.columns.is_number(column) or self.columns.types[column] == "BOOLEAN"
            for column in columns
        )
        names = [column.strip() for column in columns]
        if not are_text:
            return Items(expression("sources/numeric_flags", cells=columns, names=names))
        off = [
            *vocabulary.FLAG_OFF,
            *vocabulary.GAP_MARKS,
            *(marker.lower() for marker in self.reading.missing or []),
        ]
        advice = (
            f"is not a flag or a quantity. If it stands for no, list it in {spell('missing')}; "
            f"if the column holds no item, list that in {spell('skip_columns')}."
        )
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

    def _attributes(self, shape: Shape, columns: list[str]) -> Items:
        lists = [
            each for each in columns if each in shape.multiselect or self.columns.is_list(each)
        ]
        attributes, bin_all = [column.strip() for column in columns], shape.layout == "attributes"
        columns = [column for column in columns if column not in lists]
        plans = {
            name if name == EVERY_COLUMN else self.columns.find(name): plan
            for name, plan in (self.reading.bins or {}).items()
        }
        if unused := plans.keys() - {EVERY_COLUMN, *columns}:
            raise SqlmineError(
                f"{spell('bins')} names {unused.pop()!r}, which is not an attribute."
            )
        numeric = self.numbers.numeric([each for each in columns if bin_all or each in plans])
        binned = [column for column in columns if column in numeric or column in plans]
        cuts = self._cuts({each: plans.get(each, plans.get(EVERY_COLUMN)) for each in binned})
        items: list[Sql] = []
        for column in columns:
            if cuts.get(column):
                value = bin_label(self._number(column), cuts[column])
            else:
                value = self.numbers.as_category(column, is_numeric=column in numeric)
            items.append(
                bind_text("$name || $value", name=f"{column.strip()}=", value=as_text(value))
            )
        answers = [self._listed(each, shape.separator, f"{each.strip()}=") for each in lists]
        return Items(_joined(items, answers), attributes=attributes, cuts=cuts)

    def _cuts(self, plans: dict[str, int | list[float] | None]) -> dict[str, list[float]]:
        """One query serves all the columns that get the same number of bins."""
        cuts = {column: plan for column, plan in plans.items() if isinstance(plan, list)}
        for bins in {plan for plan in plans.values() if not isinstance(plan, list)}:
            numbers = {column: self._number(column) for column in plans if plans[column] == bins}
            cuts |= choose_cuts(self.engine, self.rows, numbers, bins)
        return {column: cuts[column] for column in plans}

    def _number(self, column: str) -> Sql:
        advice = f" To keep it as text, add {spell('bins', f'{column}=')}."
        return self.numbers.required(column, self.rows, "Binning", advice=advice)


def _joined(items: list[Sql], lists: list[Sql]) -> Sql:
    parts = [bind_text("[$items]", items=items)] * bool(items) + lists
    return bind_text("list_concat($parts)", parts=parts) if parts[1:] else parts[0]
