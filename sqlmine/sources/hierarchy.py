"""A hierarchy adds each item's ancestors to its transaction."""

import re
from dataclasses import replace

from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Dimensions, Reading
from sqlmine.sources.evidence import Column
from sqlmine.sources.lookups import open_lookup
from sqlmine.sources.rows import Columns, Rows
from sqlmine.sources.sampling import sample
from sqlmine.sources.spellings import spelled_as_in
from sqlmine.sources.transactions import Transactions, held_still
from sqlmine.sources.vocabulary import role_of
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

OWN_LEVEL = "item"
MEASURE = re.compile(r"[\d.,/]+ ?(g|kg|mg|l|ml|cl|oz|lbs?|ct|pk|mm|cm|ga?l?|ft|in)", re.IGNORECASE)


def with_hierarchy(
    work: Workspace,
    data: Transactions,
    reading: Reading,
    dimensions: Dimensions,
    ancestry: Sql | None,
) -> Transactions:
    """A stored `ancestry` comes with the settings that were chosen for it."""
    if dimensions.hierarchy is None:
        if dimensions.level or dimensions.across:
            raise SqlmineError(
                f"{spell('level')} and {spell('across')} need a {spell('hierarchy')}."
            )
        return data
    levels, across = dimensions.level or [], dimensions.across
    if ancestry is None:
        ancestry, levels, across = read_ancestry(
            work, dimensions, data.settled.get("item"), reading.missing
        )
    data = replace(data, lines=held_still(work, data.lines))
    keys = work.table("keys", bind("sources/item_keys", lines=data.dictionary or data.lines))
    ancestry = work.table(
        "ancestry", spelled_as_in(keys, ancestry, ignore_case=reading.ignore_case)
    )
    plain = bind("sources/dictionary", keys=keys, names=None, attributes=[])
    dictionary = data.dictionary or work.table("dictionary", plain)
    shared = {"dictionary": dictionary, "ancestry": ancestry}
    nodes = work.table("nodes", bind("sources/nodes", levels=levels, own_level=OWN_LEVEL, **shared))
    lines = bind(
        "sources/node_lines", lines=data.lines, nodes=nodes, has_values=bool(dimensions.value)
    )
    orphans, items, example = work.engine.row(bind("sources/orphans", **shared))
    note = f"The hierarchy lacks {orphans:,} of the {items:,} items, such as {example!r}; they were kept."
    chosen = f"Mined the hierarchy with {spell('level', levels)}."
    parents = bind("sources/node_parents", nodes=nodes, ancestry=ancestry, level=across)
    related = bind("sources/related_nodes", nodes=nodes, ancestry=ancestry, own_level=OWN_LEVEL)
    unrelated = bind("sources/overlapping_nodes", nodes=nodes, related=related)
    return replace(
        data,
        has_overlaps=bool(dimensions.value and work.engine.rows(unrelated)),
        lines=work.table("lines", lines),
        dictionary=work.table("dictionary", bind("sources/node_dictionary", nodes=nodes)),
        ancestry=ancestry,
        related=work.table("related", related) if len(levels) > 1 else None,
        parents=work.table("parents", parents) if across else None,
        notes=data.notes + [note] * bool(orphans) + [chosen] * (not dimensions.level),
        settled=data.settled | {"level": levels},
    )


def read_ancestry(
    work: Workspace,
    dimensions: Dimensions,
    items: list[str] | None,
    missing: list[str] | None = None,
) -> tuple[Sql, list[str], str | None]:
    """The ancestry, the levels to mine, and the level to cross."""
    item = (items or [OWN_LEVEL])[0]
    with open_lookup(work, dimensions.hierarchy, item, missing) as (
        rows,
        columns,
        key,
    ):
        above = [column for column in columns.types if column != key]
        if not above or OWN_LEVEL in above:
            raise SqlmineError(
                f"{columns.description} needs a column of items (first, or named {item!r}) and a "
                f"column for each level above them, none of those named {OWN_LEVEL!r}."
            )
        choices = Columns(columns.types | {OWN_LEVEL: ""}, columns.description)
        levels = choices.find_all(dimensions.level)
        if not levels:
            first = sample(
                work.engine, Rows(rows, columns.description, types=columns.types), missing or []
            )
            levels = [key, *(name for name in above if name in first and _is_level(first[name]))]
        across = dimensions.across and Columns(dict.fromkeys(above, ""), columns.description).find(
            dimensions.across
        )
        used = [name for name in above if name in (*levels, across)] or above
        columns.require_sound([key, *used])
        select = bind("sources/ancestry", rows=rows, key=key, levels=used)
        levels = list(dict.fromkeys(OWN_LEVEL if name == key else name for name in levels))
        return work.table("ancestry", select), levels, across


def _is_level(column: Column) -> bool:
    """A name, a size, a price or a date describes an item, and is no category above it."""
    is_named = role_of(column.name) in ("label", "trait")
    measures = sum(times for cell, times in column.counts.items() if MEASURE.fullmatch(cell))
    is_own = column.is_unique and column.filled > 50
    return not (is_named or is_own or column.is_time or measures > column.filled / 2)
