-- The rules that meet every constraint. Shares are compared in integers.
SELECT rules.*
FROM ($rules) AS rules
JOIN $itemsets AS antecedent ON antecedent.itemset_id = rules.antecedent_id
JOIN $itemsets AS consequent ON consequent.itemset_id = rules.consequent_id
JOIN $groups AS groups ON groups.group_id = antecedent.group_id
$parents{
LEFT JOIN # AS these ON these.itemset_id = rules.antecedent_id
LEFT JOIN # AS those ON those.itemset_id = rules.consequent_id}
WHERE antecedent.roles & $not_antecedent = 0
    AND consequent.roles & $not_consequent = 0
    AND (antecedent.roles | consequent.roles) & $required = $required
    AND antecedent.support_count >= groups.threshold
    $max_antecedent{AND antecedent.size <= #}
    $max_support{AND CAST(rules.support_count AS HUGEINT) * #2 <= CAST(transactions AS HUGEINT) * #1}
    $min_lift{AND CAST(rules.support_count AS HUGEINT) * transactions * #2
        >= CAST(antecedent.support_count AS HUGEINT) * consequent.support_count * #1}
    $parents{AND NOT coalesce(list_has_any(these.parents, those.parents), false)}
