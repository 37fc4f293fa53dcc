"""From a source's rows to transactions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, listing, spell, spell_all
from sqlmine.options.reading import Dimensions, Reading
from sqlmine.sources.hierarchy import with_hierarchy
from sqlmine.sources.layouts import COMPLAINT, Items, Layouts
from sqlmine.sources.lookups import item_names, names_from_lookup
from sqlmine.sources.offers import TRIAL_ROWS, refusal
from sqlmine.sources.origins import Origin
from sqlmine.sources.recognition.decision import Doubt, recognise
from sqlmine.sources.sampling import sample
from sqlmine.sources.selected_rows import SelectedRows, described, transaction_id
from sqlmine.sources.shapes import LIST_TEXT, Shape
from sqlmine.sources.spellings import spelled_as_in
from sqlmine.sources.transactions import Transactions, held_still
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, as_text, identifier

PLAIN_NUMBER = re.compile(r"(0|[1-9]\d{0,17})?")


@dataclass(frozen=True)
class CarriedColumn:
    """A column of the source that goes along with the lines."""

    column: str
    name: str
    expression: Sql | None = None  # if not the column as it is
    per_item: bool = False
    is_group: bool = False


def read_transactions(
    work: Workspace,
    origin: Origin,
    reading: Reading,
    dimensions: Dimensions | None = None,
    ancestry: Sql | None = None,
) -> Transactions:
    """`ancestry` is a hierarchy that was read before."""
    dimensions = dimensions or Dimensions()
    spoken_for = [*(dimensions.by or []), *filter(None, [dimensions.customer, dimensions.value])]
    reader = open_reader(work, origin, reading, spoken_for)
    data = reader.transactions(_carried(reader, dimensions))
    return with_hierarchy(work, data, reading, dimensions, ancestry)


def open_reader(
    work: Workspace, origin: Origin, reading: Reading, spoken_for: Sequence[str] = ()
) -> TransactionReader:
    """`spoken_for` are the columns that other options use."""
    origin = described(work, origin)

    def reader(reading: Reading, limit: int | None = None) -> TransactionReader:
        rows, shape = recognise(work.engine, origin, reading, list(spoken_for))
        return TransactionReader(
            work, replace(origin, rows=rows), reading, shape, spoken_for, limit
        )

    def trial(reading: Reading) -> Transactions:
        return reader(reading, TRIAL_ROWS).transactions([])

    try:
        return reader(reading)
    except Doubt as doubt:
        raise refusal(work, origin.rows, reading, doubt.plausible, trial) from None


def _carried(reader: TransactionReader, dimensions: Dimensions) -> list[CarriedColumn]:
    columns = reader.columns
    carried = [
        CarriedColumn(name, f"group_{name}", is_group=True)
        for name in columns.find_all(dimensions.by)
    ]
    if dimensions.customer:
        carried.append(CarriedColumn(columns.find(dimensions.customer), "customer"))
    if dimensions.value:
        column = columns.find(dimensions.value)
        money = reader.money(column)
        carried += [
            CarriedColumn(column, name, money, per_item=True) for name in ("value", "basket_share")
        ]
    if any(each.name.lower() == "group_id" for each in carried):
        raise SqlmineError(
            f"{spell('by')} cannot be a column named id; rename it in a {spell('query')}."
        )
    return carried


def _grouped(work: Workspace, lines: Sql, names: list[str]) -> tuple[Sql, Sql | None]:
    """The lines with their group ids, and the groups."""
    if not names:
        return lines, None
    lines = held_still(work, lines)
    groups = work.table(
        "groups", bind("sources/group_names", lines=lines, columns=list(map(identifier, names)))
    )
    grouped = bind("sources/grouped_lines", lines=lines, groups=groups, columns=names)
    return work.table("lines", grouped), groups


class TransactionReader(SelectedRows):
    """Gives the chosen rows a layout."""

    def __init__(
        self,
        work: Workspace,
        origin: Origin,
        reading: Reading,
        shape: Shape,
        spoken_for: Sequence[str],
        limit: int | None,
    ) -> None:
        if shape.fill_down and shape.transaction:
            work.engine.require(work.engine.can.ordered_rows, spell("fill_down"))
            filled = bind(
                "sources/filled_down", rows=origin.rows.relation, columns=shape.transaction
            )
            origin = replace(
                origin, is_read_in_place=False, rows=replace(origin.rows, relation=filled)
            )
        super().__init__(work, origin, replace(reading, missing=shape.missing), limit)
        self._shape, others = shape, self.columns.find_all(list(spoken_for))
        self._values = shape.value_columns(self.columns, others)
        self.columns.require_sound([*others, *shape.other_columns(), *self._values])

    def transactions(self, carried: list[CarriedColumn]) -> Transactions:
        reading, shape = self._reading, self._shape
        self._require_abilities()
        layouts = Layouts(self._engine, self.rows, self.columns, self.numbers, reading)
        items = layouts.items(shape, self._values)
        lines = self._lines(items, carried)
        if items.may_complain:
            select = bind_text(
                "SELECT item_key FROM lines WHERE starts_with(item_key, $complaint) LIMIT 1",
                lines=lines,
                complaint=COMPLAINT,
            )
            for (complaint,) in self._engine.rows(select):
                raise SqlmineError(complaint.removeprefix(COMPLAINT))
        lines, groups = _grouped(self._work, lines, [c.name for c in carried if c.is_group])
        if shape.weight:
            lines = self._checked_weights(lines, shape.weight)
        if reading.ignore_case:
            lines = self._work.table(
                "lines", bind("sources/one_case", lines=held_still(self._work, lines))
            )
        if reading.max_basket_size:
            lines = self._without_large_baskets(lines, reading.max_basket_size)
        settled = shape.options()
        if self._origin.rows.is_text and list(map(self.columns.is_list, shape.item)) == [True]:
            del settled["item"]  # the lines of the file, which have no name of their own
        self.notes.insert(0, self._how_it_was_read(settled))
        if shape.layout == "attributes":  # a refresh finds new flags, but keeps to these
            settled["columns"] = self._values
        if binned := [column for column, cuts in items.cuts.items() if cuts]:
            self.notes.append(f"Put {listing(binned)} into bins; {spell('bins')} changes them.")
        names = self._item_names(items)
        lines = held_still(self._work, lines) if names else lines
        return Transactions(
            lines=lines,
            description=self.columns.description,
            dictionary=self._dictionary(lines, items, names),
            groups=groups,
            weighted=bool(shape.weight),
            is_copy=self._origin.is_kept,
            notes=self.notes,
            settled=settled | ({"bins": items.cuts} if items.cuts else {}),
            styles=self.styles,
        )

    def _require_abilities(self) -> None:
        engine, shape = self._engine, self._shape
        engine.require(shape.layout in engine.can.layouts, f"The {shape.layout} layout")
        if self._reading.bins:
            engine.require(engine.can.bins, spell("bins"))
        if shape.separator == LIST_TEXT:
            engine.require(engine.can.lists_in_text, "Reading lists from text")

    def _lines(self, items: Items, carried: list[CarriedColumn]) -> Sql:
        shape = self._shape
        for each in (each for each in carried if each.per_item and items.is_list):
            raise SqlmineError(f"{spell(each.name)} needs one row for each item of a transaction.")
        others = [(each.expression or identifier(each.column), each.name) for each in carried]
        if shape.quantity:
            others.append((self._is_return(shape.quantity), "is_return"))
        select = partial(
            bind,
            "sources/listed_lines" if items.is_list else "sources/lines",
            rows=self._with_blanks if self._blanks_are_baskets() else self.rows,
            items=items.expression,
            weight=self.weight(shape.weight) if shape.weight else 1,
            carried=others,
        )
        numbered = self._with_numbered_ids(select)
        self.styles = replace(self.styles, has_numbered_ids=bool(numbered))
        lines = numbered or select(transaction=transaction_id(shape.transaction))
        in_place = self._origin.is_read_in_place and not (items.is_list or self._reading.where)
        if not (numbered or (in_place and shape.transaction)):
            lines = self._work.table("lines", lines)
        return self._without_returns(lines, shape.quantity) if shape.quantity else lines

    def _with_numbered_ids(self, select: Callable[..., Sql]) -> Table | None:
        """The lines, if a text file's ids all spell numbers. These are quicker to count and store."""
        rows, ids = self._origin.rows, self._shape.transaction
        if len(ids) != 1 or not rows.first_rows:
            return None
        place = list(rows.types).index(ids[0])
        if not all(PLAIN_NUMBER.fullmatch(row[place]) for row in rows.first_rows):
            return None
        number = expression("sources/id_number", id=ids[0])
        lines = self._work.table("lines", select(transaction=number))
        others = "SELECT 1 FROM lines WHERE transaction_id < 0 LIMIT 1"
        if self._engine.rows(bind_text(others, lines=lines)):
            self._work.release(lines)
            return None
        return lines

    def _is_return(self, column: str) -> Sql:
        if self.columns.is_number(column):
            return bind_text("coalesce($n <= 0, false)", n=self.numbers.value(column))
        return expression("sources/is_return", text=as_text(self.numbers.value(column)))

    def _without_returns(self, lines: Sql, column: str) -> Sql:
        counts = "SELECT count(*), count(*) FILTER (is_return) FROM lines"
        total, returns = self._engine.row(bind_text(counts, lines=lines))
        if not returns:
            return lines
        left_out = f"{counted(returns, 'line')} whose {column} is zero or less; {spell('quantity', False)} keeps them."
        if returns == total:
            raise SqlmineError(f"{self.columns.description} holds only {left_out}")
        self.notes.append(f"Left out {left_out}")
        sales = bind_text(
            "SELECT * EXCLUDE (is_return) FROM lines WHERE NOT is_return", lines=lines
        )
        return self._work.table("lines", sales) if isinstance(lines, Table) else sales

    def _blanks_are_baskets(self) -> bool:
        """Where a blank flag means no, a row of nothing but blanks is an empty basket."""
        rows = self._origin.rows
        if (
            self._shape.layout != "flags"
            or not rows.is_blank
            or len(self._values) < len(rows.types)
        ):
            return False
        return any("" in column.cells for column in sample(self._engine, rows, []).values())

    def _checked_weights(self, lines: Sql, column: str) -> Sql:
        for (transaction,) in self._engine.rows(bind("sources/mixed_weights", lines=lines)):
            raise SqlmineError(
                f"{spell('weight')} says how often a whole transaction occurred, but {column!r} "
                f"varies within transaction {transaction}."
            )
        return self._work.table(
            "lines", bind_text("SELECT * FROM lines WHERE weight > 0", lines=lines)
        )

    def _without_large_baskets(self, lines: Sql, size: int) -> Sql:
        lines = held_still(self._work, lines)
        large = self._work.table("large", bind("sources/large_baskets", lines=lines, size=size))
        total = bind_text("SELECT CAST(coalesce(sum(weight), 0) AS BIGINT) FROM large", large=large)
        left_out = counted(self._engine.value(total), "transaction")
        self.notes.append(f"Left out {left_out} with more than {counted(size, 'item')}.")
        return self._work.table("lines", bind("sources/other_baskets", lines=lines, baskets=large))

    def _item_names(self, items: Items) -> Sql | None:
        """From the source's own columns, or from a lookup."""
        shape = self._shape
        coded, prefix = (shape.item or [""])[0], _prefix(shape, items)
        if shape.label and shape.layout != "long":
            raise SqlmineError(
                f"With the {shape.layout} layout, {spell('label')} is a lookup table."
            )
        if shape.label:
            return item_names(self._work, self.rows, coded, shape.label, prefix)
        if self._reading.label is not None:
            return names_from_lookup(self._work, self._reading, coded, prefix)
        return None

    def _dictionary(self, lines: Sql, items: Items, names: Sql | None) -> Sql | None:
        if not (names or items.attributes):
            return None
        keys = self._work.table("keys", bind("sources/item_keys", lines=lines))
        if names:
            spelled = spelled_as_in(keys, names, ignore_case=self._reading.ignore_case)
            names = self._work.table("names", spelled)
        attributes = sorted(items.attributes, key=len, reverse=True)
        dictionary = bind("sources/dictionary", keys=keys, names=names, attributes=attributes)
        table = self._work.table("dictionary", dictionary)
        if names:
            unnamed, codes, example = self._engine.row(
                bind(
                    "sources/unnamed",
                    dictionary=table,
                    names=names,
                    prefix=_prefix(self._shape, items),
                )
            )
            if unnamed:
                self.notes.append(
                    f"Found no label for {unnamed:,} of the {codes:,} items, such as {example!r}."
                )
        return table

    def _how_it_was_read(self, settled: dict[str, Any]) -> str:
        options = {name: settled[name] for name in settled if not name.endswith("columns")}
        how = f"Read {self.columns.description} with {spell_all(**options)}"
        if self._shape.item:
            return f"{how}."
        skipped = self._shape.skip_columns
        return f"{how}: {counted(len(self._values), 'column')}{f', not {listing(skipped)}' * bool(skipped)}."


def _prefix(shape: Shape, items: Items) -> str:
    """What stands before the codes that have names, where several columns give items."""
    return f"{shape.item[0]}=" if items.attributes and shape.layout == "long" else ""
