"""The error for a source that can be read in several ways. Each way is tried before it is offered."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, listing, spell, spell_again
from sqlmine.options.reading import Reading
from sqlmine.sources.rows import Rows
from sqlmine.sources.shapes import Shape
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text

TRIAL_ROWS = 100_000
MOST_OFFERS = 3  # of one layout
FOUND_AGAIN = ("label", "quantity", "missing")  # once the rest is given

Trial = Callable[[Reading], Transactions]  # of the first rows


def refusal(
    work: Workspace, rows: Rows, reading: Reading, plausible: list[Shape], trial: Trial
) -> SqlmineError:
    first = "SELECT count(*) FROM (SELECT 1 FROM rows LIMIT $most)"
    count = work.engine.value(bind_text(first, rows=rows.relation, most=TRIAL_ROWS + 1))
    offers = dict(_offers(work, rows, reading, plausible, trial))
    if not offers and count == 1:
        one = f" If it is one basket, add {spell('layout', 'baskets')}." * (
            rows.is_text and not reading.layout
        )
        return SqlmineError(f"{rows.description} holds no transactions to mine, only one row.{one}")
    doubt = f"Cannot tell how to read {rows.description}, whose columns are {listing(rows.types)}."
    if not offers:
        lacking = [
            spell(name) for name in ("transaction", "item", "layout") if not getattr(reading, name)
        ]
        if rows.is_text and len(rows.types) == 1:
            doubt += f" If each line has several cells, give their {spell('delimiter')}."
        return SqlmineError(f"{doubt} Say what they hold, with {' or '.join(lacking)}.")
    part = f" (the counts are of its first {TRIAL_ROWS:,} rows)" * (count > TRIAL_ROWS)
    ways = "".join(f"\n\n{command}\n    {outcome}" for outcome, command in offers.items())
    return SqlmineError(f"{doubt} Choose the reading that is right{part}:{ways}")


def _offers(
    work: Workspace, rows: Rows, reading: Reading, shapes: list[Shape], trial: Trial
) -> Iterator[tuple[str, str]]:
    """What each reading gives, and how to ask for it."""
    for place, shape in enumerate(shapes):
        if [each.layout for each in shapes[:place]].count(shape.layout) >= MOST_OFFERS:
            continue
        options = {
            name: value
            for name, value in shape.options().items()
            if name not in (*FOUND_AGAIN, *reading.given()) and (name, value) != ("layout", "long")
        }
        with work.aside():
            try:
                data = trial(replace(reading, **options))
            except SqlmineError:
                continue
            totals = bind("sources/trial_totals", lines=data.lines)
            transactions, items, largest = work.engine.row(totals)
            if transactions > 1 and largest > 1:
                outcome = f"{counted(transactions, 'transaction')}, {counted(items, 'item')}."
                if "layout" in options and rows.has_header is not None:
                    options["header"] = rows.has_header
                yield f"{outcome} {data.example(work.engine)}", spell_again(**options)
