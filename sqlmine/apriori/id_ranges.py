"""Many lines, cut by ranges of their transaction ids, so that each part is grouped within the cache."""

from itertools import pairwise

from sqlmine.engines.base import Engine, Table
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, filtered

PART_LINES = 4_000_000
MOST_PARTS = 12
SAMPLE_LINES = 100_000


def in_parts(engine: Engine, lines: Sql) -> list[Sql]:
    """Only lines that lie in the order of their ids are cut: each part then reads just its own."""
    if not engine.can.ordered_rows:
        return [lines]
    counting = bind_text("SELECT count(*) FROM lines", lines=lines)
    count = lines.rows if isinstance(lines, Table) else engine.value(counting)
    parts = min(MOST_PARTS, count // PART_LINES)
    if parts < 2 or not _is_integer(engine.columns(lines)["transaction_id"]):
        return [lines]
    low, high, has_nulls = engine.row(bind("apriori/helpers/id_range", lines=lines))
    sample = bind_text("SELECT * FROM lines LIMIT $some", lines=lines, some=SAMPLE_LINES)
    first_low, first_high, _ = engine.row(bind("apriori/helpers/id_range", lines=sample))
    if first_low is None or (first_high - first_low) * parts >= high - low:
        return [lines]
    cuts = [low + (high - low) * part // parts for part in range(1, parts)]
    conditions = [
        bind_text("transaction_id < $end", end=cuts[0]),
        *(
            bind_text("transaction_id >= $start AND transaction_id < $end", start=start, end=end)
            for start, end in pairwise(cuts)
        ),
        bind_text("transaction_id >= $start", start=cuts[-1]),
    ]
    if has_nulls:
        conditions.append(Sql("transaction_id IS NULL"))
    return [filtered(lines, [each]) for each in conditions]


def _is_integer(type_name: str) -> bool:
    return type_name.endswith(("INT", "INTEGER"))
