"""The one counting kernel. A bitmap has a bit for each basket, and a count is the bits that three share.

A set's bitmap is that of its prefix ANDed with that of its last item. The bitmaps of last items
are written once, at the start; masks.py and lists.py are the two ways to start.
"""

from abc import abstractmethod
from dataclasses import dataclass
from math import ceil

from sqlmine.apriori.counter import Counter
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level
from sqlmine.engines.base import Engine, Table, Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all

WIDEST = 8  # words in a block
EXACT_DOUBLES = 2**53  # sums of doubles are faster than those of integers, and exact below this
MASK_BITS = 63  # items in a mask, which keeps clear of the sign


@dataclass(frozen=True)
class Blocks:
    """How bitmaps are cut into rows."""

    word_bits: int
    word_type: Sql
    index_type: Sql
    width: int
    by_words: bool  # fill words first, and then blocks; on a cluster that would be a second shuffle

    @classmethod
    def holding(cls, engine: Engine, baskets: float) -> "Blocks":
        """Wide enough for so many baskets, if that can be. bit_count gives a TINYINT: 127 at most."""
        bits = 64 if engine.is_distributed else 127
        width = max(1, min(WIDEST, ceil(baskets / bits)))
        if engine.is_distributed:
            return cls(bits, Sql("BIGINT"), Sql("BIGINT"), width, by_words=False)
        return cls(bits, Sql("HUGEINT"), Sql("INTEGER"), width, by_words=width > 1)

    @property
    def bits(self) -> int:
        return self.word_bits * self.width

    @property
    def words(self) -> range:
        return range(self.width)

    def located(self, placed: Sql) -> Sql:
        return bind(
            "counting/located",
            placed=placed,
            width=self.width,
            word_bits=self.word_bits,
            block_bits=self.bits,
            word_type=self.word_type,
            index_type=self.index_type,
        )

    def placed(self, weighted: Sql, heaviest: int, *, are_masks: bool) -> Sql:
        """Weighted baskets by prefix, each with a word and a bit for every power of two in its weight."""
        baskets = by_power(weighted, heaviest)
        return self.located(bind("counting/placed", baskets=baskets, are_masks=are_masks))

    def packed(self, bits: list[Sql]) -> Sql:
        """Rows of (slot, word, bit) as bitmaps."""
        set_bits = union_all(bits)
        return bind(
            "counting/bitmaps",
            set_bits=bind_text(
                "SELECT slot, word, bit_or(bit) AS bit FROM bits GROUP BY slot, word", bits=set_bits
            )
            if self.by_words
            else set_bits,
            words=self.words,
            width=self.width,
            index_type=self.index_type,
        )


class BitmapCounter(Counter):
    def __init__(self, work: Workspace, coded: CodedItems) -> None:
        self._work, self._coded, self._engine = work, coded, work.engine
        is_small = coded.census.transactions < EXACT_DOUBLES and not work.engine.is_distributed
        self._count_type = Sql("DOUBLE" if is_small else "BIGINT")
        self._blocks = Blocks.holding(work.engine, 0)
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
            self._prefixes = bind(
                "counting/first_prefixes",
                bitmaps=self._bitmaps,
                frequent=level.frequent,
                count_type=self._count_type,
            )
            if self._engine.is_distributed:
                self._prefixes = self._work.table("prefixes", self._prefixes)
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
        shared = {
            "candidates": candidates,
            "prefixes": self._prefixes,
            "bitmaps": self._bitmaps,
            "words": self._blocks.words,
            "has_words": self._prefixes_have_words,
            "minimum": minimum,
        }
        if self._engine.is_distributed:
            return bind("counting/cluster_counts", **shared)
        return bind("counting/bitmap_counts", count_type=self._count_type, **shared)

    def _restart(self) -> None:
        self._work.release(self._prefixes)
        self._prefixes, self._prefixes_have_words = None, False

    def _placed(self, weighted: Sql, *, are_masks: bool = True) -> Sql:
        heaviest = self._coded.census.transactions
        return self._engine.spread(self._blocks.placed(weighted, heaviest, are_masks=are_masks), 0)


def by_power(weighted: Sql, heaviest: int) -> Sql:
    return bind("counting/by_power", weighted=weighted, powers=heaviest.bit_length())
