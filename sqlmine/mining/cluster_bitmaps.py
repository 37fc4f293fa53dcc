"""Counting by bitmaps on a cluster, where the engine divides the baskets and words have 64 bits."""

from sqlmine.engines.base import Table
from sqlmine.mining.bitmaps import Bitmaps
from sqlmine.mining.parts import Part, plan_parts
from sqlmine.sql import Sql, fragment, query

EVERY_ROW = range(2**63)


class ClusterBitmaps(Bitmaps):
    _word_bits, _word_type, _words = 64, Sql("BIGINT"), range(8)
    _index_type = Sql("BIGINT")

    def _plan(self, sets: int, size: int) -> list[Part]:
        return plan_parts(self._baskets, sets, size, [EVERY_ROW])

    def _local_bitmaps(self, part: Part, pairs: Table, scaffolding: list[Table]) -> Sql:
        rows = self._rows(self._spread(self._baskets.table), part, part.local)
        return self._local("sorted_local_bitmaps", rows, pairs)

    def _together(self, kinds: list[Sql]) -> Sql:
        return fragment("$kinds{# UNION ALL ...}", kinds=kinds)

    def _sides(self, bitmaps: Table) -> dict[str, Sql]:
        by_block = query("mining/bitmaps/by_block", bitmaps=bitmaps)
        return {"left_bitmaps": by_block, "bitmaps": by_block}
