"""One way to read a source's rows. Each field is an option, so that a user can state any of them."""

from dataclasses import asdict, dataclass, field
from typing import Any

from sqlmine.options.reading import Reading
from sqlmine.sources.rows import Columns

LIST_TEXT = "list"  # the separator that stands for text such as [a, b]


@dataclass(frozen=True)
class Shape:
    layout: str
    transaction: list[str] = field(default_factory=list)  # none: each row is one
    item: list[str] = field(default_factory=list)  # none: all the columns that are left
    columns: list[str] = field(default_factory=list)  # the same
    skip_columns: list[str] = field(default_factory=list)
    fill_down: bool = False
    multiselect: list[str] = field(default_factory=list)
    separator: str | None = None
    label: list[str] = field(default_factory=list)
    quantity: str | None = None
    weight: str | None = None
    missing: list[str] = field(default_factory=list)

    def options(self) -> dict[str, Any]:
        options = {name: value for name, value in asdict(self).items() if value}
        return options | ({"label": self.label[0]} if len(self.label) == 1 else {})

    def other_columns(self) -> list[str]:
        """Those that it uses, but not for items."""
        return [*self.transaction, *self.label, *filter(None, [self.quantity, self.weight])]

    def value_columns(self, columns: Columns, spoken_for: list[str]) -> list[str]:
        """Those that give items. `spoken_for` are the columns of other options."""
        taken = {*self.other_columns(), *self.skip_columns, *spoken_for}
        left = [name for name in columns.types if not (name in taken or columns.is_nested(name))]
        return self.item or self.columns or left


def stated_shape(reading: Reading, columns: Columns, layout: str) -> Shape:
    """What the options say, with each column under its own name."""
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
