"""The steps of counting that are written one way for a machine, and another for a cluster."""

from abc import ABC, abstractmethod
from typing import ClassVar

from sqlmine.counting.blocks import Blocks, width_for
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

SHORT = 300  # lines; see counting/distinct_codes.sql
EXACT_DOUBLES = 2**53  # sums of doubles are faster than those of integers, and exact below this


class Kernel(ABC):
    has_rowid: ClassVar[bool]  # else the baskets are numbered as they are listed
    crosses_long_baskets: ClassVar[bool]
    keeps_occurrences: ClassVar[bool]  # between the two passes of the sieve

    def __init__(self, work: Workspace) -> None:
        self._work, self._engine = work, work.engine

    @abstractmethod
    def blocks(self, baskets: float) -> Blocks:
        """Blocks for bitmaps of about so many baskets."""

    @abstractmethod
    def count_type(self, transactions: int) -> Sql: ...

    @abstractmethod
    def distinct_codes(self, baskets: Sql, transactions: int) -> Sql:
        """The baskets, with each code once."""

    @abstractmethod
    def visits(self, weighed: Sql, roots: Sql, listed: Sql) -> tuple[Sql, Sql | None]:
        """Each root's baskets, with their places; and where to find their codes, if not there."""

    @abstractmethod
    def first_outsized_place(self, baskets: Table) -> int:
        """A place after those of all the visits."""

    @abstractmethod
    def first_prefixes(self, select: Sql) -> Sql: ...

    @abstractmethod
    def counts(self, count_type: Sql, **bindings: object) -> Sql: ...


class LocalKernel(Kernel):
    has_rowid = crosses_long_baskets = keeps_occurrences = True

    def blocks(self, baskets: float) -> Blocks:
        bits = 127  # bit_count gives a TINYINT
        width = width_for(baskets, bits)
        return Blocks(bits, Sql("HUGEINT"), Sql("INTEGER"), width, by_words=width > 1)

    def count_type(self, transactions: int) -> Sql:
        return Sql("DOUBLE" if transactions < EXACT_DOUBLES else "BIGINT")

    def distinct_codes(self, baskets: Sql, transactions: int) -> Sql:
        spread = self._engine.spread(baskets, transactions)
        return bind("counting/distinct_codes", baskets=spread, short=SHORT, has_rowid=True)

    def visits(self, weighed: Sql, roots: Sql, listed: Sql) -> tuple[Sql, Sql | None]:
        select = bind("counting/visits", baskets=weighed, roots=roots)
        table = self._work.table("visits", select, as_written=True)
        return self._engine.spread(table, table.rows), listed

    def first_outsized_place(self, baskets: Table) -> int:
        return baskets.rows

    def first_prefixes(self, select: Sql) -> Sql:
        return select

    def counts(self, count_type: Sql, **bindings: object) -> Sql:
        return bind("counting/bitmap_counts", count_type=count_type, **bindings)


class ClusterKernel(Kernel):
    has_rowid = crosses_long_baskets = keeps_occurrences = False

    def blocks(self, baskets: float) -> Blocks:
        """To fill words first would be a second shuffle."""
        return Blocks(64, Sql("BIGINT"), Sql("BIGINT"), width_for(baskets, 64), by_words=False)

    def count_type(self, transactions: int) -> Sql:
        return Sql("BIGINT")

    def distinct_codes(self, baskets: Sql, transactions: int) -> Sql:
        return bind("counting/distinct_codes", baskets=baskets, short=0, has_rowid=False)

    def visits(self, weighed: Sql, roots: Sql, listed: Sql) -> tuple[Sql, Sql | None]:
        return bind("counting/task_visits", baskets=weighed, roots=roots), None

    def first_outsized_place(self, baskets: Table) -> int:
        return 2**50  # past those of any task

    def first_prefixes(self, select: Sql) -> Sql:
        return self._work.table("prefixes", select)

    def counts(self, count_type: Sql, **bindings: object) -> Sql:
        return bind("counting/cluster_counts", **bindings)


def kernel_of(work: Workspace) -> Kernel:
    """The one that the engine declares."""
    return (LocalKernel if work.engine.can.kernel == "local" else ClusterKernel)(work)
