-- The needed pairs, with their items' codes and their numbers.
SELECT
    itemset_id,
    a.code AS root,
    b.code AS partner,
    CAST(CAST(a.code AS BIGINT) * (a.code - 1) // 2 + b.code AS $pair_type) AS pair
FROM ($needed)
JOIN $items AS a ON a.item_id = left_id
JOIN $items AS b ON b.item_id = right_id
