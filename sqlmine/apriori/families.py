"""Sets that need no search: those with an item that is in every transaction of the rest.

Such a *perfect* extension of a prefix can be added to any larger set with that prefix, and changes no
count. So a folded level joins only its other sets, and the combinations are written out at the end.
"""

from collections import Counter
from itertools import accumulate
from math import comb

from sqlmine.apriori.level import Level
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all


class Families:
    def __init__(self, work: Workspace) -> None:
        self._work = work
        self._tables: list[Table] = []
        self._by_extras: Counter[int] = Counter()  # the families
        self.sets_by_size: Counter[int] = Counter()  # those that are in no level

    @property
    def has_begun(self) -> bool:
        return bool(self._tables)

    def fold(self, level: Level) -> None:
        """Once one level is folded, all that follow must be."""
        select = bind(
            "apriori/helpers/families",
            frequent=level.frequent,
            places=level.places,
            parents=self._tables[-1] if self._tables else None,
        )
        self._tables.append(table := self._work.table("families", select, as_written=True))
        shapes = "SELECT len(extras), count(*) FROM families GROUP BY 1"
        for extras, families in self._work.engine.rows(bind_text(shapes, families=table)):
            self._by_extras[extras] += families
            for added in range(1, extras + 1):
                self.sets_by_size[level.size + added] += families * comb(extras, added)

    def unfolded(self, last_id: int) -> Sql:
        """The sets, as `Level.sets` gives its own, with ids that follow `last_id`."""
        sets = [self._by_extras[n] * (2**n - 1) for n in range(1, max(self._by_extras) + 1)]
        starts = list(accumulate(sets, initial=last_id + 1))
        families = bind(
            "apriori/helpers/numbered_families", families=union_all(self._tables), starts=starts
        )
        return bind(
            "apriori/helpers/unfolded",
            families=self._work.engine.spread(families, self._by_extras.total()),
        )
