"""Keeping the rules that were asked for."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.roles import NOT_ANTECEDENT, NOT_CONSEQUENT
from sqlmine.engines.workspace import Workspace
from sqlmine.miners.association.options import RuleConstraints
from sqlmine.options.shares import exact
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, union_all
from sqlmine.views.measures import measured
from sqlmine.views.schema import ResultSchema


@dataclass(frozen=True)
class RuleFilter:
    work: Workspace
    lattice: Lattice
    constraints: RuleConstraints
    confidence: Fraction
    schema: ResultSchema

    @property
    def is_narrowing(self) -> bool:
        """Whether a frequent and confident rule may still be unwanted."""
        return self.constraints.narrow_rules() or bool(self.lattice.coded.census.data.parents)

    def allowed(self, rules: Sql) -> Sql:
        constraints, lattice = self.constraints, self.lattice
        if constraints.empty_antecedent:
            base_rate_rules = bind(
                "miners/association/base_rate_rules",
                itemsets=lattice.itemsets,
                max_consequent=constraints.max_consequent,
                confidence=self.confidence,
            )
            rules = union_all([rules, base_rate_rules])
        if not self.is_narrowing:
            return rules
        return bind(
            "miners/association/wanted_rules",
            rules=rules,
            itemsets=lattice.itemsets,
            groups=lattice.coded.census.groups,
            not_antecedent=NOT_ANTECEDENT,
            not_consequent=NOT_CONSEQUENT,
            required=sum(lattice.roles.required),
            max_antecedent=constraints.max_antecedent,
            max_support=exact(constraints.max_rule_support or 0),
            min_lift=exact(constraints.min_lift or 0),
            parents=self._parents,
        )

    def best(self, rules: Sql) -> Sql:
        if self.constraints.top is None:
            return rules
        census, extras = self.lattice.coded.census, self.schema.rule_columns
        tables = {
            "rules": rules,
            "itemsets": self.lattice.itemsets,
            "items": self.lattice.coded.items,
            "groups": census.groups,
        }
        columns = extras | {"group_id": "INTEGER"}
        schema = replace(self.schema, group_columns={}, rule_columns=columns, has_labels=False)
        return bind(
            "miners/association/top_rules",
            measured=measured(schema, tables),
            measure=self.constraints.rank_by,
            top=self.constraints.top,
            stride=schema.stride,
            extras=extras,
            is_grouped=census.is_grouped,
        )

    @cached_property
    def _parents(self) -> Sql | None:
        coded = self.lattice.coded
        if (parents := coded.census.data.parents) is None:
            return None
        select = bind(
            "miners/association/itemset_parents",
            itemsets=self.lattice.itemsets,
            items=coded.items,
            parents=parents,
        )
        return self.work.table("parents", select)
