-- The rules that meet every constraint. Shares are compared in integers.
SELECT rules.*
FROM rules
JOIN itemsets AS antecedent ON antecedent.itemset_id = rules.antecedent_id
JOIN itemsets AS consequent ON consequent.itemset_id = rules.consequent_id
JOIN groups ON groups.group_id = antecedent.group_id
-- if parents
LEFT JOIN parents AS these ON these.itemset_id = rules.antecedent_id
-- if parents
LEFT JOIN parents AS those ON those.itemset_id = rules.consequent_id
WHERE antecedent.roles & $not_antecedent = 0
    AND consequent.roles & $not_consequent = 0
    AND (antecedent.roles | consequent.roles) & $required = $required
    AND antecedent.support_count >= groups.threshold
    -- if max_antecedent
    AND antecedent.size <= $max_antecedent
    -- if max_support
    AND CAST(rules.support_count AS HUGEINT) * $max_support.denominator <= CAST(transactions AS HUGEINT) * $max_support.numerator
    -- if min_lift
    AND CAST(rules.support_count AS HUGEINT) * transactions * $min_lift.denominator
        >= CAST(antecedent.support_count AS HUGEINT) * consequent.support_count * $min_lift.numerator
    -- if parents
    AND NOT coalesce(list_has_any(these.parents, those.parents), false)
