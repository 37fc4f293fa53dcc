"""Counting by weighted masks, for dense data: FP-growth's compression as a GROUP BY."""

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.coding import Coded
from sqlmine.mining.counting import Counter
from sqlmine.sql import Sql, nested, query

WORD_BITS = 63


class Masks(Counter):
    name = "masks"

    def __init__(self, work: Workspace, coded: Coded, words: int) -> None:
        self._work = work
        self._words = range(words)
        self._items = nested(self._with_bits(coded.items, "rank"))
        self._masks = self._baskets = work.table(
            "masks",
            query(
                "mining/masks/baskets",
                coded_lines=coded.lines(self._items),
                words=self._words,
            ),
        )

    def item_counts(self) -> Sql:
        return query(
            "mining/masks/item_counts", masks=self._spread(), items=self._items, words=self._words
        )

    def counts(self, frequent: Sql, candidates: Table, size: int) -> Sql:
        with_bits = self._with_bits(candidates, "right_rank")
        extensions = query("mining/masks/extensions", candidates=with_bits, words=self._words)
        projected = query(
            "mining/masks/projected",
            masks=self._spread(),
            extensions=self._with_bits(nested(extensions), "left_rank"),
            words=self._words,
        )
        previous, self._masks = self._masks, self._work.table("masks", projected, as_written=True)
        if previous is not self._baskets:
            self._work.release(previous)
        return query(
            "mining/masks/counts", masks=self._spread(), candidates=with_bits, words=self._words
        )

    def restart(self) -> None:
        self._masks = self._baskets

    def _spread(self) -> Sql:
        return self._work.engine.spread(self._masks)

    def _with_bits(self, rows: Sql, rank: str) -> Sql:
        return query("mining/masks/bits", rows=rows, rank=Sql(rank), words=self._words)
