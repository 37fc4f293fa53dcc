"""Keeping the rules that were asked for."""

from dataclasses import dataclass, replace
from functools import cached_property

from sqlmine.apriori.lattice import Lattice
from sqlmine.apriori.roles import NOT_ANTECEDENT, NOT_CONSEQUENT
from sqlmine.engines.base import Workspace
from sqlmine.options.mining import Mining
from sqlmine.options.shares import exact
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, union_all
from sqlmine.views.measures import measured
from sqlmine.views.schema import ResultSchema


@dataclass(frozen=True)
class RuleFilter:
    work: Workspace
    lattice: Lattice
    settings: Mining
    schema: ResultSchema

    def meeting_constraints(self, rules: Sql) -> Sql:
        settings, lattice = self.settings, self.lattice
        if settings.empty_antecedent:
            confidence = exact(settings.min_confidence)
            base_rates = bind(
                "miners/association/base_rate_rules",
                itemsets=lattice.itemsets,
                max_consequent=settings.max_consequent,
                confidence=confidence,
            )
            rules = union_all([rules, base_rates])
        if not settings.constrains_rules():
            return rules
        return bind(
            "miners/association/wanted_rules",
            rules=rules,
            itemsets=lattice.itemsets,
            groups=lattice.coded.census.groups,
            not_antecedent=NOT_ANTECEDENT,
            not_consequent=NOT_CONSEQUENT,
            required=sum(lattice.roles.required),
            max_antecedent=settings.max_antecedent,
            max_support=exact(settings.max_rule_support or 0),
            min_lift=exact(settings.min_lift or 0),
            parents=self._parents,
        )

    def best(self, rules: Sql) -> Sql:
        if self.settings.top is None:
            return rules
        census, extras = self.lattice.coded.census, self.schema.rule_columns
        tables = {
            "rules": (rules),
            "itemsets": self.lattice.itemsets,
            "items": self.lattice.coded.items,
            "groups": census.groups,
        }
        columns = extras | {"group_id": "INTEGER"}
        schema = replace(self.schema, group_columns={}, rule_columns=columns, has_labels=False)
        return bind(
            "miners/association/top_rules",
            measured=measured(schema, tables),
            measure=self.settings.rank_by,
            top=self.settings.top,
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
