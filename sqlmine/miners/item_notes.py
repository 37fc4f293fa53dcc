"""Notes on items that may not be what they seem. They quote the data, so they are never shared."""

from sqlmine.apriori.census import Census
from sqlmine.engines.workspace import Workspace
from sqlmine.messages.wording import counted, spell
from sqlmine.sources.vocabulary import GAP_MARKS, PLACEHOLDERS
from sqlmine.sql.binder import bind

FULL_WIDTH = 0xFEE0  # from a letter to its full-width form
NARROW = "0123456789abcdefghijklmnopqrstuvwxyz"


def item_notes(work: Workspace, census: Census) -> list[str]:
    if work.engine.columns(census.item_lines)["item_key"] != "VARCHAR":
        return []
    select = bind(
        "miners/odd_items",
        item_lines=census.item_lines,
        marks=[mark for mark in GAP_MARKS if mark not in PLACEHOLDERS],
        placeholders=PLACEHOLDERS,
        narrow=NARROW,
        wide="".join(chr(ord(each) + FULL_WIDTH) for each in NARROW),
    )
    notes = []
    for oddity, first, last, lines, sets in work.engine.rows(select):
        twins = f"such as {first!r} and {last!r} ({counted(sets, 'such set')})."
        mark = first.rpartition("=")[2]
        notes.append(
            {
                "case": f"Kept apart items that differ only in letter case, {twins} "
                f"{spell('ignore_case', True)} merges them.",
                "look": f"Kept apart items that look alike, {twins} If they are one, mend the source.",
                "mark": f"Kept {first!r} as an item, on {counted(lines, 'row')}. If {mark!r} stands "
                f"for no value, {spell('missing', mark)} leaves it out.",
            }[oddity]
        )
    return notes
