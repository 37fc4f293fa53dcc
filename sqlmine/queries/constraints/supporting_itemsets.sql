-- Those sets as unpublished itemsets.
SELECT
    itemset_id,
    group_id,
    size,
    support_count,
    key,
    item_ids,
    array_to_string(list_transform(item_ids, lambda id: labels[id]), ', ') AS label,
    list_bit_or(list_transform(item_ids, lambda id: item_roles[id])) AS roles,
    false AS is_published
FROM $sets
JOIN $counts USING (itemset_id), ($labels)
