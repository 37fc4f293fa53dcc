-- One row per rule "a => not b" between two frequent items that meet far less often than expected.
-- Two values of one attribute are not news.
WITH singles AS (
    SELECT item_id, item_key, attribute, items.group_id, transactions, support_count, items.roles
    FROM itemsets
    JOIN items ON item_id = itemset_id
    WHERE size = 1 AND is_published
)
SELECT a.item_id AS antecedent_id, b.item_id + $offset AS consequent_id, a.support_count - together AS support_count
FROM (
    SELECT a, b, coalesce(pairs.support_count, 0) AS together
    FROM singles AS a
    JOIN singles AS b ON b.group_id = a.group_id AND b.item_id <> a.item_id
    LEFT JOIN (SELECT * FROM itemsets WHERE size = 2) AS pairs
        ON pairs.key = xor(hash(a.item_id), hash(b.item_id))
    WHERE CAST(a.support_count AS HUGEINT) * b.support_count >= CAST(a.transactions AS HUGEINT) * $min_expected
)
WHERE CAST(together AS HUGEINT) * a.transactions * $max_lift.denominator
        <= CAST(a.support_count AS HUGEINT) * b.support_count * $max_lift.numerator
    AND CAST(a.support_count - together AS HUGEINT) * $confidence.denominator >= CAST(a.support_count AS HUGEINT) * $confidence.numerator
    AND a.support_count > together
    AND a.roles & $not_antecedent = 0
    AND b.roles & $not_consequent = 0
    AND NOT coalesce(a.attribute IN ($exclusive) AND a.attribute = b.attribute, false)
