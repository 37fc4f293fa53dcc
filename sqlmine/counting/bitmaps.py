"""The one counting kernel. A bitmap has a bit for each basket, and a count is the bits that three share.

A set's bitmap is that of its prefix ANDed with that of its last item. The bitmaps of last items
are written once, at the start; masks.py and lists.py are the two ways to start.
"""

from abc import abstractmethod

from sqlmine.apriori.counter import Counter
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level
from sqlmine.counting.kernels import kernel_of
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


class BitmapCounter(Counter):
    def __init__(self, work: Workspace, coded: CodedItems, bands: Table | None) -> None:
        super().__init__(bands)
        self._work, self._coded, self._engine = work, coded, work.engine
        self._kernel = kernel_of(work)
        self._count_type = self._kernel.count_type(coded.census.transactions)
        self._blocks = self._kernel.blocks(0)
        self._bitmaps = Table("", 0)
        self._prefixes: Sql | None = None
        self._prefixes_have_words = False

    @abstractmethod
    def _start(self, level: Level) -> Table:
        """The bitmaps of this level's sets, by slot."""

    def prepare(self, levels: list[Level]) -> None:
        *earlier, level = levels
        if self._prefixes is None:
            self._bitmaps = self._start(level)
            first = bind(
                "counting/first_prefixes",
                bitmaps=self._bitmaps,
                frequent=level.frequent,
                count_type=self._count_type,
            )
            self._prefixes = self._kernel.first_prefixes(first)
            return
        parents = earlier[-1].frequent
        select = bind(
            "counting/prefixes",
            sets=self._engine.spread(
                bind_text("SELECT itemset_id, prefix_id, slot FROM sets", sets=parents),
                parents.rows,
            ),
            children=level.frequent,
            may_imply=self.may_imply,
            prefixes=self._prefixes,
            bitmaps=self._bitmaps,
            words=self._blocks.words,
            has_words=self._prefixes_have_words,
        )
        previous, self._prefixes = (
            self._prefixes,
            self._work.table("prefixes", select, as_written=True),
        )
        self._prefixes_have_words = True
        self._work.release(previous)

    def counts(self, candidates: Sql, level: Level, minimum: int) -> Sql:
        return self._kernel.counts(
            self._count_type,
            candidates=candidates,
            prefixes=self._prefixes,
            bitmaps=self._bitmaps,
            words=self._blocks.words,
            has_words=self._prefixes_have_words,
            minimum=minimum,
        )

    def _restart(self) -> None:
        self._work.release(self._prefixes)
        self._prefixes, self._prefixes_have_words = None, False

    def _placed(self, weighted: Sql, *, are_masks: bool = True) -> Sql:
        heaviest = self._coded.census.transactions
        return self._engine.spread(self._blocks.placed(weighted, heaviest, are_masks=are_masks), 0)
