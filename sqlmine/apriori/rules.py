"""From frequent itemsets to confident rules, one consequent size at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.limits import CANDIDATES_PER_ITEMSET, Guard
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, union_all, wide_enough


@dataclass(frozen=True)
class RuleMaker:
    work: Workspace
    lattice: Lattice
    confidence: Fraction

    def rules(self, max_consequent: int, guard: Guard, select: Callable[[Sql], Sql]) -> Table:
        """`select` picks the wanted rules from the confident ones."""
        self.work.report("Making rules")
        if max_consequent == 1:  # nothing is built on these rules, so only the wanted are kept
            wanted = select(self.step())
            self._check_size(None, wanted, 0, guard)
            return self.work.table("rules", wanted, as_written=wanted == self.step())
        steps: list[Table] = []
        while len(steps) < max_consequent and (not steps or steps[-1].rows):
            previous = steps[-1] if steps else None
            self._check_size(previous, self.step(previous), sum(s.rows for s in steps), guard)
            steps.append(self.work.table("rules", self.step(previous), as_written=True))
        union = union_all(steps)
        rules = self.work.table("rules", select(union))
        self.work.release(*steps)
        return rules

    def step(self, previous: Table | None = None) -> Sql:
        """The rules whose consequent has one item more than the previous ones'."""
        itemsets, transactions = self.lattice.itemsets, self.lattice.coded.census.transactions
        return bind(
            "apriori/9_rules",
            seeds=self._seeds(previous),
            antecedents=itemsets,
            consequents=previous and itemsets,
            wide_type=wide_enough((transactions + 1) * self.confidence.denominator),
            confidence=self.confidence,
        )

    def _seeds(self, previous: Table | None) -> Sql:
        itemsets = self.lattice.itemsets
        if previous:
            return bind("apriori/helpers/rule_seeds", rules=previous, itemsets=itemsets)
        first = bind_text(
            "SELECT key, item_ids, support_count FROM sets WHERE size > 1", sets=itemsets
        )
        return self.work.engine.spread(first, itemsets.rows)

    def _check_size(self, previous: Table | None, rules: Sql, found: int, guard: Guard) -> None:
        """Count a step's rules before keeping them, unless a bound shows that there is room."""
        value = self.work.engine.value
        seeds = previous.rows if previous else self.lattice.itemsets.rows
        if found + seeds * len(self.lattice.found.figures()) <= guard.max_rules:
            return
        most = (
            value(bind_text("SELECT sum(len(item_ids)) FROM seeds", seeds=self._seeds(previous)))
            or 0
        )
        if most > CANDIDATES_PER_ITEMSET * max(guard.max_rules, guard.max_itemsets):
            raise guard.too_many_rules(f"The next step would try {most:,} rules")
        if found + most > guard.max_rules:
            found += value(bind_text("SELECT count(*) FROM rules", rules=rules))
        if found > guard.max_rules:
            raise guard.too_many_rules(f"There are at least {found:,} rules")
