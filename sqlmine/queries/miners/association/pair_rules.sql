-- Each frequent pair as a rule, so that it has the measures of one.
(
    SELECT item_ids[1] AS antecedent_id, item_ids[2] AS consequent_id, support_count, itemset_id,
        $adjusted{expected_count} $unadjusted{NULL} AS expected_count
    FROM $itemsets
    $adjusted{JOIN # USING (itemset_id)}
    WHERE size = 2 AND is_published
)
