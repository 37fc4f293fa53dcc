"""Recognising the layout and the columns, where the data leave no doubt."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell, spell_all
from sqlmine.options.reading import Reading
from sqlmine.sources import vocabulary
from sqlmine.sources.rows import Columns
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

SAMPLE_ROWS = 1000
SAMPLE_CELLS = 100_000
SEPARATORS = ";|,"
LIST_TEXT = "list"
MOST_CATEGORIES = 100


@dataclass(frozen=True)
class Shape:
    layout: str
    transaction: list[str] = field(default_factory=list)  # none: each row is one
    item: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    separator: str | None = None
    label: str | None = None


class Recogniser:
    def __init__(
        self, engine: Engine, rows: Sql, columns: Columns, reading: Reading, spoken_for: list[str]
    ) -> None:
        """`spoken_for` are the columns that other options use."""
        self._engine, self._rows, self._columns, self._reading = engine, rows, columns, reading
        self._transaction = columns.find_all(reading.transaction)
        self._item = columns.find_all(reading.item)
        self._chosen = columns.find_all(reading.columns)
        if both := set(self._transaction) & set(self._item):
            raise SqlmineError(f"{both.pop()!r} cannot be both the transaction and the item.")
        taken = {*self._transaction, *self._item, *spoken_for}
        self._free = [column for column in columns.types if column not in taken]

    def shape(self) -> Shape:
        layout = self._reading.layout or self._layout()
        if layout in ("long", "baskets") and self._chosen:
            raise SqlmineError(
                f"With the {layout} layout, use {spell('item')}, not {spell('columns')}."
            )
        if layout in ("flags", "attributes") and self._item:
            raise SqlmineError(
                f"With the {layout} layout, use {spell('columns')}, not {spell('item')}."
            )
        if layout == "long":
            return self._long() or self._doubt()
        if layout == "baskets":
            return self._baskets()
        columns = self._chosen or self._values_columns(layout)
        ids = self._only(vocabulary.names_transaction) if layout == "flags" else []
        transaction = self._transaction or [column for column in ids if column not in columns]
        return Shape(layout, transaction, columns=columns) if columns else self._doubt()

    def _layout(self) -> str:
        reading = self._reading
        if reading.separator or (not self._chosen and self._list_column()):
            return "baskets"
        if self._item or (not self._chosen and self._long(by_name=True)):
            return "long"
        if not reading.bins and self._are_flags(self._chosen or self._values_columns("flags")):
            return "flags"
        if self._chosen or reading.bins:
            return "attributes"
        if self._long():
            return "long"
        if self._are_cells(self._values_columns("baskets")):
            return "baskets"
        return "attributes" if self._are_attributes() else self._doubt().layout

    def _long(self, *, by_name: bool = False) -> Shape | None:
        transaction = self._transaction or self._only(vocabulary.names_transaction)
        coded = self._only(vocabulary.names_item)
        named = self._only(vocabulary.names_label)
        item = self._item or coded or named
        rest = [column for column in self._free if column not in transaction + item]
        if not by_name and len(rest) == (not transaction) + (not item):
            transaction = transaction or [rest.pop(0)]
            item = item or rest
        if not (transaction and item):
            return None
        is_labelled = item == coded and named and self._reading.label is None
        return Shape("long", transaction, item, label=named[0] if is_labelled else None)

    def _baskets(self) -> Shape:
        item = self._item or self._list_column() or self._values_columns("baskets")
        if not item:
            return self._doubt()
        separator = self._reading.separator
        if len(item) == 1 and not separator and not self._columns.is_list(item[0]):
            separator = self._separator(item[0], least_share=0)
        return Shape("baskets", self._transaction, item, separator=separator)

    def _list_column(self) -> list[str]:
        """The one column whose cells each hold several items."""
        names = self._item or self._free
        if lists := [column for column in names if self._columns.is_list(column)]:
            return lists if len(lists) == 1 else []
        if len(names) > 2:
            names = self._only(vocabulary.names_item)
        found = [name for name in names if self._columns.is_text(name) and self._separator(name)]
        if len(found) != 1 or len(self._item) > 1:
            return []
        ids = self._transaction or self._only(vocabulary.names_transaction)
        ids = ids or [name for name in self._free if name not in found][:1]
        keys = list(zip(*(self._sample[name] for name in ids), strict=True))
        # In a long table ids repeat, and the separator is just part of some items' names.
        return found if len(set(keys)) in (1, len(keys)) and len(keys) != 1 else []

    def _separator(self, column: str, least_share: float = 0.25) -> str | None:
        cells = [cell for cell in self._sample[column] if cell]
        if cells and all(cell[0] + cell[-1] in ("[]", "{}") for cell in cells):
            return LIST_TEXT
        uses = {mark: sum(mark in cell for cell in cells) for mark in SEPARATORS}
        best = max(uses, key=uses.__getitem__)
        return best if uses[best] > least_share * len(cells) else None

    def _values_columns(self, layout: str) -> list[str]:
        """The free columns, less those that only number the rows."""
        return [
            column
            for place, column in enumerate(self._free)
            if not (vocabulary.names_id(column) and self._is_id(column))
            and not (place == 0 and layout != "attributes" and self._is_id(column, unique=True))
        ]

    def _is_id(self, column: str, *, unique: bool = False) -> bool:
        cells = self._sample[column]
        distinct = set(cells)
        if column.startswith("column") or unique:
            return len(distinct) == len(cells) and not all(map(_is_flag, distinct))
        return True

    def _are_flags(self, columns: list[str]) -> bool:
        values = [set(self._sample[column]) for column in columns]
        if len(columns) < 2:
            return False
        if all(_is_flag(cell) for cells in values for cell in cells):
            return True
        # Quantities. A column without a zero may be a weight or a total, which leaves doubt.
        has_gaps = all(any(map(_is_off, cells)) for cells in values)
        numeric = all(
            _is_off(cell) or vocabulary.is_number(cell) for each in values for cell in each
        )
        off = sum(
            self._sample[c].count(cell)
            for c, cells in zip(columns, values, strict=True)
            for cell in filter(_is_off, cells)
        )
        return has_gaps and numeric and off > len(columns) * len(self._sample[columns[0]]) / 4

    def _are_cells(self, columns: list[str]) -> bool:
        """A basket spread over columns such as item1, item2."""
        values = [set(self._sample[column]) - {""} for column in columns[:2]]
        numbered = len(columns) > 1 and all(map(vocabulary.is_numbered, columns))
        rows = zip(*(self._sample[column] for column in columns), strict=True)
        filled = ([cell for cell in row if cell] for row in rows)
        return (
            numbered and bool(values[0] & values[1]) and all(len(set(r)) == len(r) for r in filled)
        )

    def _are_attributes(self) -> bool:
        """Records of categories and measurements, with no sign of an id that repeats."""
        hints = (vocabulary.names_transaction, vocabulary.names_item)
        if self._transaction or any(hint(column) for column in self._free for hint in hints):
            return False
        flags = [column for column in self._free if all(map(_is_flag, set(self._sample[column])))]
        if len(flags) > len(self._free) / 2:
            return False
        texts = [
            cells
            for cells in (self._sample[column] for column in self._free)
            if not all(_is_flag(cell) or vocabulary.is_number(cell) for cell in set(cells))
        ]
        if not texts or any(MOST_CATEGORIES < len(set(each)) < len(each) for each in texts):
            return False
        first = self._sample[self._free[0]]
        runs = len(list(groupby(first)))
        is_repeating_id = runs == len(set(first)) and len(first) / 20 < runs < len(first)
        return not is_repeating_id and (len(texts) == len(self._free) or len(self._free) > 3)

    def _only(self, fits: Callable[[str], bool]) -> list[str]:
        found = list(filter(fits, self._free))
        return found if len(found) == 1 else []

    @cached_property
    def _sample(self) -> dict[str, list[str]]:
        """The first cells of each column, as text."""
        names = list(self._columns.types)
        limit = min(SAMPLE_ROWS, SAMPLE_CELLS // len(names) + 1)
        select = bind("sources/sample", columns=names, rows=self._rows, limit=limit)
        rows = self._engine.rows(select)
        if not rows:
            raise SqlmineError(f"{self._columns.description} holds no transactions.")
        blank = {None, *(self._reading.missing or [])}
        return {
            name: ["" if row[place] in blank else row[place].strip() for row in rows]
            for place, name in enumerate(names)
        }

    def _doubt(self) -> Shape:
        columns = [f"{name} ({cells[0][:20]})" for name, cells in self._sample.items()]
        raise SqlmineError(
            f"Cannot tell how to read {self._columns.description}. Its columns, with their first "
            f"values: {listing(columns)}. Add one of these:\n"
            + "\n".join(
                f"  {spell_all(**options)}  {meaning}" for options, meaning in self._readings()
            )
        )

    def _readings(self) -> list[tuple[dict[str, object], str]]:
        """The likeliest ways to read the rows."""
        free = self._free
        items = [c for c in free if vocabulary.names_item(c)] or [
            c for c in free if vocabulary.names_label(c)
        ]
        item = self._item or items[:1] or free[-1:]
        ids = [c for c in free if vocabulary.names_transaction(c)][:1]
        ids = self._transaction or ids or list(filter(vocabulary.names_owner, free)) or free[:1]
        flags: dict[str, object] = {"layout": "flags"}
        totals = [column for column in free if not any(map(_is_off, self._sample[column]))]
        if len(totals) == 1 and all(map(str.isdigit, self._sample[totals[0]])):
            flags["weight"] = totals[0]
        readings: list[tuple[dict[str, object], str]] = [
            ({"transaction": ids, "item": item}, "if a row is one item of a transaction"),
            ({"layout": "baskets"}, "if a row lists the items of a basket"),
            (flags, "if each column says whether a basket has an item"),
            ({"layout": "attributes"}, "if a row is a record of categories and numbers"),
        ]
        return readings[not ids or not item or ids == item :]


def _is_off(cell: str) -> bool:
    return cell.casefold() in vocabulary.FLAG_OFF or _equals(cell, 0)


def _is_flag(cell: str) -> bool:
    return _is_off(cell) or cell.casefold() in vocabulary.FLAG_ON or _equals(cell, 1)


def _equals(cell: str, number: int) -> bool:
    try:
        return float(cell.replace(",", ".")) == number
    except ValueError:
        return False
