"""From a source's rows to transactions."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, listing, spell, spell_all
from sqlmine.options.reading import Dimensions, Reading
from sqlmine.sources.hierarchy import with_hierarchy
from sqlmine.sources.layouts import COMPLAINT, Items, Layouts
from sqlmine.sources.lookups import item_names, names_from_lookup
from sqlmine.sources.origins import Origin
from sqlmine.sources.recognition import LIST_TEXT, Recogniser, Shape
from sqlmine.sources.selected_rows import SelectedRows, transaction_id
from sqlmine.sources.spellings import spelled_as_in
from sqlmine.sources.transactions import Transactions, held_still
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier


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
    reader, dimensions = TransactionReader(work, origin, reading), dimensions or Dimensions()
    data = reader.transactions(_carried(reader, dimensions))
    return with_hierarchy(work, data, reading, dimensions, ancestry)


def _carried(reader: "TransactionReader", dimensions: Dimensions) -> list[CarriedColumn]:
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

    def transactions(self, carried: list[CarriedColumn]) -> Transactions:
        reading = self._reading
        weight = reading.weight and self.columns.find(reading.weight)
        label = self._label_column()
        spoken_for = [column for column in (weight, label, *(c.column for c in carried)) if column]
        shape = Recogniser(self._engine, self.all_rows, self.columns, reading, spoken_for).shape()
        used = [*spoken_for, *shape.transaction, *shape.item, *shape.columns, shape.label or ""]
        self.columns.require_sound(used)
        self._require_abilities(shape)
        items = Layouts(self._engine, self.rows, self.columns, self.numbers, reading).items(shape)
        lines = self._lines(shape, items, weight, carried)
        if items.may_complain:
            select = bind_text(
                "SELECT item_key FROM lines WHERE starts_with(item_key, $complaint) LIMIT 1",
                lines=lines,
                complaint=COMPLAINT,
            )
            for (complaint,) in self._engine.rows(select):
                raise SqlmineError(complaint.removeprefix(COMPLAINT))
        lines, groups = _grouped(self._work, lines, [c.name for c in carried if c.is_group])
        if weight:
            lines = self._checked_weights(lines, weight)
        if reading.ignore_case:
            lines = self._work.table(
                "lines", bind("sources/one_case", lines=held_still(self._work, lines))
            )
        if reading.max_basket_size:
            lines = self._without_large_baskets(lines, reading.max_basket_size)
        settled = {name: value for name, value in asdict(shape).items() if value}
        if shape.layout == "flags" and not reading.columns:
            del settled["columns"]  # so that a refresh sees new items
        if self._origin.rows.is_text and any(map(self.columns.is_list, shape.item)):
            del settled["item"]  # the lines of the file, which have no name of their own
        self.notes.insert(0, self._how_it_was_read(shape, settled))
        if binned := [column for column, cuts in items.cuts.items() if cuts]:
            self.notes.append(f"Put {listing(binned)} into bins; {spell('bins')} changes them.")
        names = self._item_names(shape, items, label or shape.label)
        lines = held_still(self._work, lines) if names else lines
        return Transactions(
            lines=lines,
            description=self.columns.description,
            dictionary=self._dictionary(lines, shape, items, names),
            groups=groups,
            weighted=bool(weight),
            notes=self.notes,
            settled=settled | ({"bins": items.cuts} if items.cuts else {}),
            styles=self.styles,
        )

    def _require_abilities(self, shape: Shape) -> None:
        engine = self._engine
        engine.require(shape.layout in engine.can.layouts, f"The {shape.layout} layout")
        if self._reading.bins:
            engine.require(engine.can.bins, spell("bins"))
        if shape.separator == LIST_TEXT:
            engine.require(engine.can.lists_in_text, "Reading lists from text")

    def _label_column(self) -> str | None:
        """The source's own column of names, if `label` is one."""
        label = self._reading.label
        names = {column.casefold(): column for column in self.columns.types}
        return names.get(label.casefold()) if isinstance(label, str) else None

    def _lines(
        self, shape: Shape, items: Items, weight: str | None, carried: list[CarriedColumn]
    ) -> Sql:
        for each in (each for each in carried if each.per_item and items.is_list):
            raise SqlmineError(f"{spell(each.name)} needs one row for each item of a transaction.")
        lines = bind(
            "sources/listed_lines" if items.is_list else "sources/lines",
            rows=self._with_blanks if self._blanks_are_baskets(shape) else self.rows,
            transaction=transaction_id(shape.transaction),
            items=items.expression,
            weight=self.weight(weight) if weight else 1,
            carried=[(c.expression or identifier(c.column), c.name) for c in carried],
        )
        in_place = self._origin.is_read_in_place and not (items.is_list or self._reading.where)
        return lines if in_place and shape.transaction else self._work.table("lines", lines)

    def _blanks_are_baskets(self, shape: Shape) -> bool:
        """Where a blank flag means no, a row of nothing but blanks is an empty basket."""
        if shape.layout != "flags" or not self._origin.rows.is_blank:
            return False
        flags = [identifier(column) for column in shape.columns]
        if len(flags) < len(self.columns.types):
            return False
        return bool(
            self._engine.rows(
                bind_text(
                    "SELECT 1 FROM (SELECT [$flags] AS flags FROM rows LIMIT 1000) "
                    "WHERE list_count(flags) < len(flags) LIMIT 1",
                    rows=self.all_rows,
                    flags=flags,
                )
            )
        )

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

    def _item_names(self, shape: Shape, items: Items, label: str | None) -> Sql | None:
        """From the source's column `label`, or from a lookup."""
        coded, prefix = (shape.item or [""])[0], _prefix(shape, items)
        if label and shape.layout != "long":
            raise SqlmineError(
                f"With the {shape.layout} layout, {spell('label')} is a lookup table."
            )
        if label:
            return item_names(self._work, self.rows, coded, label, prefix)
        if self._reading.label is not None:
            return names_from_lookup(self._work, self._reading, coded, prefix)
        return None

    def _dictionary(self, lines: Sql, shape: Shape, items: Items, names: Sql | None) -> Sql | None:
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
                bind("sources/unnamed", dictionary=table, names=names, prefix=_prefix(shape, items))
            )
            if unnamed:
                self.notes.append(
                    f"Found no label for {unnamed:,} of the {codes:,} items, such as {example!r}."
                )
        return table

    def _how_it_was_read(self, shape: Shape, settled: dict[str, Any]) -> str:
        options = {name: value for name, value in settled.items() if name != "columns"}
        how = f"Read {self.columns.description} with {spell_all(**options)}"
        if not shape.columns:
            return f"{how}."
        unused = [c for c in self.columns.types if c not in {*shape.columns, *shape.transaction}]
        but = f", not {listing(unused)}" if unused and not self._reading.columns else ""
        return f"{how}: {counted(len(shape.columns), 'column')}{but}."


def _prefix(shape: Shape, items: Items) -> str:
    """What stands before the codes that have names, where several columns give items."""
    return f"{shape.item[0]}=" if items.attributes and shape.layout == "long" else ""
