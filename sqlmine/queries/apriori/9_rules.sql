-- One row per confident rule made by moving one item of a seed from antecedent to consequent. The
-- first seeds are the itemsets. Moving an item can only lower confidence, so the only seeds for
-- larger consequents are confident rules. Items move in the order of their ids, to make each rule once.
SELECT
    antecedent_id,
    -- if not consequents
    moved_item AS consequent_id,
    -- if consequents
    consequents.itemset_id AS consequent_id,
    moves.support_count
FROM (SELECT * EXCLUDE (item_ids), unnest(item_ids) AS moved_item FROM seeds) AS moves
JOIN (
    SELECT
        itemset_id AS antecedent_id,
        key,
        CAST((CAST(support_count AS "$wide_type") * $confidence.numerator + $confidence.denominator - 1) // $confidence.denominator AS BIGINT) AS confident_count
    FROM antecedents
) AS smaller ON smaller.key = xor(moves.key, hash(moved_item)) AND moves.support_count >= confident_count
-- if consequents
JOIN consequents ON consequents.key = xor(moves.consequent_key, hash(moved_item)) AND moved_item > last_moved
