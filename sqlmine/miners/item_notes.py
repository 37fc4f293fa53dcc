"""Notes on items that may not be what they seem. They quote the data, so they are never shared."""

from itertools import groupby

from sqlmine.apriori.census import Census
from sqlmine.engines.workspace import Workspace
from sqlmine.messages.wording import counted, spell
from sqlmine.sources.vocabulary import GAP_MARKS, PLACEHOLDERS
from sqlmine.sql.binder import bind

RARE = 0.01  # a placeholder in fewer transactions is not worth a note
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
    with work.engine.as_written():
        found = sorted(work.engine.rows(select), key=lambda row: (row[0], -row[3], row[1]))
    notes = []
    for oddity, examples in groupby(found, key=lambda row: row[0]):
        (_, first, last, lines), *others = examples
        twins = f"such as {first!r} and {last!r} ({counted(len(others) + 1, 'such set')})."
        if oddity == "case":
            merge = f"{spell('ignore_case', True)} merges them."
            notes.append(f"Kept apart items that differ only in letter case, {twins} {merge}")
        elif oddity == "look":
            notes.append(
                f"Kept apart items that look alike, {twins} If they are one, mend the source."
            )
        elif "=" in first or lines > RARE * census.transactions:
            mark = first.rpartition("=")[2]
            notes.append(
                f"Kept {first!r} as an item, on {counted(lines, 'row')}. If {mark!r} stands for no "
                f"value, {spell('missing', mark)} leaves it out."
            )
    return notes
