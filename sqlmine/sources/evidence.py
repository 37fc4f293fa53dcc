"""What the first rows of a source say about its columns, in any language."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise

from sqlmine.sources import vocabulary

NEARLY_ALL = 0.9
FEW_ROWS = 7  # in so few, values may differ by chance

_OFF = re.compile(
    "|".join([*map(re.escape, vocabulary.FLAG_OFF), r"(?=.*0)0*+[.,]?0*+(e[-+]\d+)?"]),
    re.IGNORECASE,
)
_FLAG = re.compile("|".join([_OFF.pattern, *vocabulary.FLAG_ON, "1[.,]0+|1e\\+0+"]), re.IGNORECASE)
_RECORD = re.compile(r"""\[?\{\s*['"]\w+['"]\s*:""")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: Sequence[str]  # as text
    heading: str = ""  # its name, without the path to it if it is nested
    is_list: bool = False

    @cached_property
    def counts(self) -> Counter[str]:
        """Of its values. A gap is none."""
        counts = Counter(self.cells)
        for gap in list(filter(vocabulary.is_gap, counts)):
            del counts[gap]
        return counts

    @cached_property
    def filled(self) -> int:
        return self.counts.total()

    def mostly(self, fits: Callable[[str], object]) -> bool:
        misfits = 0
        for cell, times in self.counts.items():
            misfits += 0 if fits(cell) else times
            if misfits > (1 - NEARLY_ALL) * self.filled:
                return False
        return bool(self.counts)

    @cached_property
    def is_number(self) -> bool:
        return self.mostly(vocabulary.NUMBER.fullmatch) and not self.is_time

    @cached_property
    def is_whole(self) -> bool:
        return self.mostly(vocabulary.WHOLE.fullmatch)

    @property
    def is_fraction(self) -> bool:
        return self.is_number and not self.is_whole

    @cached_property
    def is_time(self) -> bool:
        return self.mostly(vocabulary.TIME.fullmatch)

    @cached_property
    def is_code(self) -> bool:
        """Its values have digits, and are no prices or times."""
        return not (self.is_time or self.is_fraction) and self.mostly(re.compile(r"\d").search)

    @cached_property
    def holds_lists(self) -> bool:
        """Beyond doubt: by its type, or as text such as ['tea', 'jam']."""
        return self.is_list or (
            self.mostly(vocabulary.LIST_IN_TEXT.fullmatch)
            and self.mostly(re.compile(r"""['"]|^..$""").search)
        )

    @cached_property
    def holds_records(self) -> bool:
        """Written as text, such as {"product": "tea"}."""
        return any(map(_RECORD.match, list(self.counts)[:3]))

    @cached_property
    def is_flags(self) -> bool:
        return all(map(_FLAG.fullmatch, self.counts))

    @property
    def is_nearly_flags(self) -> bool:
        return self.is_flags or self.mostly(_FLAG.fullmatch)

    @cached_property
    def noes(self) -> int:
        """The cells that say no, or zero."""
        return sum(times for cell, times in self.counts.items() if _OFF.fullmatch(cell))

    @property
    def gaps(self) -> int:
        return len(self.cells) - self.filled

    @property
    def absences(self) -> int:
        return self.noes + self.gaps

    @property
    def is_category(self) -> bool:
        return self.recurs and not (self.is_number or self.is_time or self.is_flags)

    @cached_property
    def role(self) -> vocabulary.Role | None:
        return vocabulary.role_of(self.heading)

    @property
    def is_unique(self) -> bool:
        return len(self.counts) == self.filled > 1 and not self.is_flags

    @property
    def recurs(self) -> bool:
        return 1 < len(self.counts) < self.filled

    @cached_property
    def is_in_runs(self) -> bool:
        """Where a value recurs, it is next to itself."""
        runs = Counter(cell for cell, _ in groupby(cell for cell in self.cells if cell))
        recurring = [cell for cell, times in self.counts.items() if times > 1]
        breaks = sum(runs[cell] - 1 for cell in recurring)
        return self.recurs and breaks <= (1 - NEARLY_ALL) * len(recurring)

    @cached_property
    def counts_up(self) -> bool:
        numbers = [int(cell) for cell in self.cells if re.fullmatch(r"\d{1,18}", cell)]
        return len(numbers) == len(self.cells) and all(a < b for a, b in pairwise(numbers))

    @cached_property
    def runs(self) -> Column:
        """For each row, the number of its run of equal cells."""
        numbered = enumerate(groupby(self.cells))
        return Column("", [str(number) for number, (_, run) in numbered for _ in run])

    def filled_down(self) -> Column:
        cells = [""]
        for cell in self.cells:
            cells.append(cell or cells[-1])
        return replace(self, cells=cells[1:])

    def pairs(self, other: Column) -> Counter[tuple[str, str]]:
        both = Counter(zip(self.cells, other.cells, strict=True))
        if not (self.gaps or other.gaps):
            return both
        return Counter(
            {(a, b): n for (a, b), n in both.items() if a in self.counts and b in other.counts}
        )

    def determines(self, other: Column) -> bool:
        """Rows with the same value here have the same value there."""
        pairs = self.pairs(other)
        values = len({value for value, _ in pairs})
        return len(pairs) - values <= (1 - NEARLY_ALL) * min(values, pairs.total() - values)

    def repeats_within(self, ids: Column) -> tuple[int, float]:
        """The pairs of rows with the same id and the same value; and how many chance would give."""
        chance = _pairs_among(self.counts.values()) / max(1, _pairs_among([self.filled]))
        return _pairs_among(ids.pairs(self).values()), chance * _pairs_among(ids.counts.values())


def names(columns: list[Column]) -> list[str]:
    return [column.name for column in columns]


def joined(columns: list[Column]) -> Column:
    """Several columns as one, under the heading of the first."""
    if len(columns) == 1:
        return columns[0]
    return Column("", list(map("\t".join, rows_of(columns))), columns[0].heading)


def rows_of(columns: list[Column]) -> list[tuple[str, ...]]:
    return list(zip(*(column.cells for column in columns), strict=True))


def _pairs_among(counts: Iterable[int]) -> int:
    return sum(count * (count - 1) // 2 for count in counts)
