"""How a bitmap is cut into rows."""

from dataclasses import dataclass
from math import ceil

from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all

WIDEST = 8  # words in a block


@dataclass(frozen=True)
class Blocks:
    word_bits: int
    word_type: Sql
    index_type: Sql
    width: int
    by_words: bool  # fill words first, and then blocks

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
        if self.by_words:
            filled = "SELECT slot, word, bit_or(bit) AS bit FROM bits GROUP BY slot, word"
            set_bits = bind_text(filled, bits=set_bits)
        return bind(
            "counting/bitmaps",
            set_bits=set_bits,
            words=self.words,
            width=self.width,
            index_type=self.index_type,
        )


def by_power(weighted: Sql, heaviest: int) -> Sql:
    return bind("counting/by_power", weighted=weighted, powers=heaviest.bit_length())


def width_for(baskets: float, word_bits: int) -> int:
    """The words that a block needs to hold so many baskets, if it can."""
    return max(1, min(WIDEST, ceil(baskets / word_bits)))
