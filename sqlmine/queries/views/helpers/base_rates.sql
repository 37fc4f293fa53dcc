-- The same for rules with one item on each side, where only the base rate is more general.
SELECT rule_id, consequent_count / transactions AS general_confidence FROM ($rule_counts)
