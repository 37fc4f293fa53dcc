"""A hierarchy adds each item's ancestors to its transaction."""

from dataclasses import replace

from sqlmine.engines.base import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.mining import Mining
from sqlmine.sources.lookups import open_lookup
from sqlmine.sources.rows import Columns
from sqlmine.sources.spellings import spelled_as_in
from sqlmine.sources.transactions import Transactions
from sqlmine.sources.vocabulary import names_label
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

OWN_LEVEL = "item"


def with_hierarchy(
    work: Workspace, data: Transactions, settings: Mining, ancestry: Sql | None
) -> Transactions:
    """A stored `ancestry` comes with the settings that were chosen for it."""
    if settings.hierarchy is None:
        if settings.level or settings.across:
            raise SqlmineError(
                f"{spell('level')} and {spell('across')} need a {spell('hierarchy')}."
            )
        return data
    levels, across = settings.level, settings.across
    if ancestry is None:
        ancestry, levels, across = read_ancestry(work, settings, data.settled.get("item"))
    keys = work.table("keys", bind("sources/item_keys", lines=data.dictionary or data.lines))
    ancestry = work.table(
        "ancestry", spelled_as_in(keys, ancestry, ignore_case=settings.ignore_case)
    )
    plain = bind("sources/dictionary", keys=keys, names=None, attributes=[])
    dictionary = data.dictionary or work.table("dictionary", plain)
    shared = {"dictionary": dictionary, "ancestry": ancestry}
    nodes = work.table("nodes", bind("sources/nodes", levels=levels, own_level=OWN_LEVEL, **shared))
    lines = bind(
        "sources/node_lines", lines=data.lines, nodes=nodes, has_values=bool(settings.value)
    )
    orphans, items, example = work.engine.row(bind("sources/orphans", **shared))
    note = f"The hierarchy lacks {orphans:,} of the {items:,} items, such as {example!r}; they were kept."
    parents = bind("sources/node_parents", nodes=nodes, ancestry=ancestry, level=across)
    related = bind("sources/related_nodes", nodes=nodes, ancestry=ancestry, own_level=OWN_LEVEL)
    unrelated = bind("sources/overlapping_nodes", nodes=nodes, related=related)
    return replace(
        data,
        has_overlaps=bool(settings.value and work.engine.rows(unrelated)),
        lines=work.table("lines", lines),
        dictionary=work.table("dictionary", bind("sources/node_dictionary", nodes=nodes)),
        ancestry=ancestry,
        related=work.table("related", related) if len(levels) > 1 else None,
        parents=work.table("parents", parents) if across else None,
        notes=data.notes + [note] * bool(orphans),
        settled=data.settled | {"level": levels},
    )


def read_ancestry(
    work: Workspace, settings: Mining, items: list[str] | None
) -> tuple[Sql, list[str], str | None]:
    """The ancestry, the levels to mine, and the level to cross."""
    item = (items or [OWN_LEVEL])[0]
    with open_lookup(work.engine, settings.hierarchy, item, settings.missing) as (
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
        levels = choices.find_all(settings.level) or [
            key,
            *(name for name in above if not names_label(name)),
        ]
        across = settings.across and Columns(dict.fromkeys(above, ""), columns.description).find(
            settings.across
        )
        used = [name for name in above if name in (*levels, across)] or above
        columns.require_sound([key, *used])
        select = bind("sources/ancestry", rows=rows, key=key, levels=used)
        levels = list(dict.fromkeys(OWN_LEVEL if name == key else name for name in levels))
        return work.table("ancestry", select), levels, across
