-- One row per stored rule, with the four counts that every measure derives from.
SELECT
    CAST(rules.antecedent_id AS BIGINT) * $stride + rules.consequent_id AS rule_id,
    consequent.group_id,
    $with_labels{antecedent.label AS antecedent, consequent.label AS consequent,}
    antecedent.size AS antecedent_size,
    consequent.size AS consequent_size,
    $from_itemsets{
    antecedent.support_count AS antecedent_count,
    consequent.support_count AS consequent_count,
    consequent.transactions,}
    rules.*
    $group_columns{, consequent.#}
FROM $rules AS rules
JOIN (
    SELECT itemset_id, group_id, $with_labels{label,} size, support_count, transactions $group_columns{, #}
    FROM $consequents
    JOIN $groups USING (group_id)
) AS consequent ON consequent.itemset_id = rules.consequent_id
JOIN $antecedents AS antecedent ON antecedent.itemset_id = rules.antecedent_id
