"""Reading transactions in the terms of a stored result: its groups and its item ids."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from sqlmine.apriori.census import Census, Threshold, take_census
from sqlmine.apriori.items import CodedItems, with_codes
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, listing, spell
from sqlmine.options.answers import OtherData
from sqlmine.options.reading import Dimensions, FileOptions, Reading, TransactionOptions
from sqlmine.sources.hierarchy import read_ancestry
from sqlmine.sources.nested import flat_forms
from sqlmine.sources.origins import Origin, open_origin
from sqlmine.sources.selected_rows import described
from sqlmine.sources.spellings import spelling_key
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_text, folded, identifier
from sqlmine.store.record import PUBLISHED, Record

SHAPE = (
    "layout",
    "transaction",
    "item",
    "columns",
    "separator",
    "skip_columns",
    "multiselect",
    "quantity",
    "fill_down",
)
ANSWER_COLUMNS = ("rank", "item", "items", "label", "rule_id", "predicted", "actual", "lift")
# Stored options that bear on no count, and those that describe only the rows that were mined.
UNCOUNTED = ("label", "label_column", "value", "across")
OF_THE_MINED_ROWS = {
    *("where", "max_basket_size", "customer"),
    *("sheet", "encoding", "delimiter", "header", "skip_rows"),
}


@dataclass(frozen=True)
class RecodedData(CodedItems):
    """Its items are the stored ones, each with its `item_key` here if it occurs."""

    notes: list[str]

    @property
    def data(self) -> Transactions:
        return self.census.data

    def id_columns(self) -> Sql:
        """The transaction's id, under the source's own column names."""
        names = self.data.settled.get("transaction") or ["row_number"]
        as_it_was = as_text if self.data.styles.has_numbered_ids else lambda id: id
        columns = [
            bind_text(
                '$id AS "$heading"',
                id=as_it_was(identifier("transaction_id", *[name] * (len(names) > 1))),
                heading=f"transaction_{name}" if name.lower() in ANSWER_COLUMNS else name,
            )
            for name in names
        ]
        return bind_text("$columns", columns=columns)


def mined_transactions(work: Workspace, record: Record) -> RecodedData:
    """The transactions that were mined, with a note if they have changed since."""
    if record.details.origin == PUBLISHED:
        raise SqlmineError(f"A published copy of {record.name} does not hold its transactions.")
    tables = record.tables()
    if "source_lines" in tables:
        data = record.kind.read_kept(work, record.stored(work.engine))
        data = replace(data, styles=record.details.styles)  # which say how its ids were written
        return in_stored_terms(work, record, tables, data)
    if record.details.origin == "frame":
        raise SqlmineError(f"Give the data to read, as a source or as {spell('query')}.")
    options = TransactionOptions.of(**record.source_option(), **_stored(record))
    origin = work.hold(open_origin(work, options.reading, record.details.styles))
    data = _read(work, record, origin, options, tables.get("source_ancestry"))
    reread = in_stored_terms(work, record, tables, data)
    changed = bind_text(
        "SELECT count(*) FROM stored JOIN items AS now USING (item_id) "
        "WHERE now.lines <> stored.lines",
        stored=record.table("items"),
        items=reread.items,
    )
    if (
        record.details.checksum_differs(reread.census.checksum)
        or reread.census.transactions != record.transactions
        or work.engine.value(changed)
    ):
        reread.notes.append(f"{record.source} has changed since it was mined; refresh the result.")
    return reread


def other_transactions(
    work: Workspace, record: Record, request: OtherData, *inherited: str
) -> RecodedData:
    """The request's source, read like the mined one as far as its columns allow."""
    declared = Reading.declared()
    given = {k: v for k, v in request.reading.given().items() if v is not declared[k].default}
    if not given and request.hierarchy is None:
        return mined_transactions(work, record)
    if not given.keys() & {"source", "query"}:
        if record.details.origin in ("frame", PUBLISHED):
            raise SqlmineError(f"Give the data to read, as a source or as {spell('query')}.")
        of_the_file = {k: v for k, v in record.settings.items() if k in FileOptions.declared()}
        given = record.source_option() | of_the_file | given
    origin = work.hold(open_origin(work, Reading.of(**given), record.details.styles))
    if request.into and folded(request.into) == folded(origin.reference):
        raise SqlmineError(f"{spell('into')} cannot be the source.")
    origin = described(work, origin)
    forms = flat_forms(work.engine, origin.rows)
    present = {name.casefold() for rows in forms for name in rows.types}
    stored = _stored(record, without=OF_THE_MINED_ROWS - set(inherited))
    is_same = origin.reference == record.source
    options = TransactionOptions.of(**_applicable(stored, given, present, is_same) | given)
    data = _read(work, record, origin, options, ancestry_for(work, record, request, whole=True))
    reread = in_stored_terms(work, record, record.tables(), data)
    if "layout" not in stored.keys() & options.given().keys():
        reread.notes.extend(reread.data.notes[:1])
    if absent := [name for name in stored.get("columns", []) if name.casefold() not in present]:
        reread.notes.append(
            f"{origin.rows.description} lacks {listing(absent)}; rules on them cannot apply."
        )
    if not work.engine.value(bind_text("SELECT count(item_key) FROM items", items=reread.items)):
        how = " ".join(reread.data.notes[:1])
        raise SqlmineError(
            f"{origin.rows.description} holds none of the result's items{' in its groups' * bool(options.dimensions.by)}. {how}"
        )
    return reread


def _stored(record: Record, without: Collection[str] = ()) -> dict[str, Any]:
    """The options that it was mined with, of those that decide which baskets hold which items."""
    unknown = ["skip_columns"] * record.is_outline
    names = TransactionOptions.declared().keys() - {*UNCOUNTED, *without, *unknown}
    return {name: value for name, value in record.settings.items() if name in names}


def _applicable(
    stored: dict[str, Any], given: dict[str, Any], present: set[str], is_same_source: bool
) -> dict[str, Any]:
    """The stored options, less those about columns that this source lacks."""

    def here(names: Any) -> list[str]:
        return [name for name in names or [] if name.casefold() in present]

    options = dict(stored)
    named = [*stored.get("transaction", []), *stored.get("item", [])]
    if (
        here(named) != named
        or not (named or stored.get("columns") or is_same_source)
        or given.keys() & {"layout", "item"}
    ):
        options = {name: value for name, value in options.items() if name not in SHAPE}
    for name in ("columns", "skip_columns", "multiselect", "bins"):
        if kept := here(options.pop(name, None)):
            options[name] = {each: stored[name][each] for each in kept} if name == "bins" else kept
    for name in ("weight", "quantity"):
        if stored.get(name) and not here([stored[name]]):
            options.pop(name, None)
    return options


def ancestry_for(work: Workspace, record: Record, request: OtherData, *, whole: bool) -> Sql | None:
    """The hierarchy that places new items. A published copy has only the part that it shows."""
    stored = record.tables().get("source_ancestry")
    if request.hierarchy is not None:
        if stored is None:
            raise SqlmineError(f"{record.name} was mined with no {spell('hierarchy')}.")
        dimensions = Dimensions(hierarchy=request.hierarchy, level=record.settings["level"])
        return read_ancestry(work, dimensions, record.settings.get("item"))[0]
    if stored and whole and record.is_outline:
        raise SqlmineError(f"A published copy lacks the {spell('hierarchy')}, so give it again.")
    return stored


def _read(
    work: Workspace,
    record: Record,
    origin: Origin,
    options: TransactionOptions,
    ancestry: Sql | None,
) -> Transactions:
    with work.engine.in_order():
        return record.kind.read_again(work, record.stored(work.engine), origin, options, ancestry)


def in_stored_terms(
    work: Workspace, record: Record, tables: dict[str, Sql], data: Transactions
) -> RecodedData:
    notes = []
    if data.groups is not None:
        data, unmined = _regrouped(work, record, tables["groups"], data)
        if unmined:
            notes.append(
                f"No rules apply in {counted(unmined, 'group')} that the mined data lacked."
            )
    census = take_census(work, data, Threshold())
    matches = _matching_items(work, record, tables["items"], census)
    spelled_twice = "SELECT item_id FROM matches GROUP BY item_id HAVING count(*) > 1 LIMIT 1"
    if work.engine.rows(bind_text(spelled_twice, matches=matches)):
        lines = bind("analysis/respelled_lines", lines=data.lines, matches=matches)
        census = take_census(work, replace(data, lines=work.table("lines", lines)), Threshold())
        matches = _matching_items(work, record, tables["items"], census)
    known = bind(
        "analysis/known_items", stored=tables["items"], matches=matches, groups=census.groups
    )
    return RecodedData(census, with_codes(work, census, known).items, notes)


def _matching_items(work: Workspace, record: Record, stored: Sql, census: Census) -> Table:
    select = bind(
        "analysis/matching_items",
        stored=stored,
        described=census.described_items(),
        negations_are_items=record.kind.negations_are_items,
        key=spelling_key(Sql("text"), record.case_function),
    )
    return work.table("matches", select)


def _regrouped(
    work: Workspace, record: Record, stored: Sql, data: Transactions
) -> tuple[Transactions, int]:
    """The transactions under the stored group ids, and how many groups are new."""
    texts = [
        [as_text(identifier(side, name)) for side in ("stored", "groups")]
        for name in record.schema.group_columns
    ]
    keys = [[spelling_key(text, Sql("")) for text in pair] for pair in texts]
    select = bind("analysis/same_groups", groups=data.groups, stored=stored, texts=texts, keys=keys)
    groups = work.table("groups", select)
    lines = work.table("lines", bind("analysis/regrouped_lines", lines=data.lines, groups=groups))
    new = "SELECT count(*) FROM groups ANTI JOIN stored USING (group_id)"
    unmined = work.engine.value(bind_text(new, groups=groups, stored=stored))
    return replace(data, lines=lines, groups=groups), unmined
