-- One row per confident rule made by moving one item of a seed from antecedent to consequent.
-- Moving an item can only lower confidence, so confident rules are the only seeds needed. Items
-- move in the order of their ids, which makes each rule once.
SELECT
    antecedent.itemset_id AS antecedent_id,
    $first{moved_item} $later{consequent.itemset_id} AS consequent_id,
    moves.support_count
FROM (SELECT * EXCLUDE (item_ids), unnest(item_ids) AS moved_item FROM ($seeds)) AS moves
JOIN $itemsets AS antecedent ON antecedent.key = xor(moves.antecedent_key, hash(moved_item))
$later{JOIN $itemsets AS consequent ON consequent.key = xor(moves.consequent_key, hash(moved_item))}
WHERE CAST(moves.support_count AS $wide) * $denominator
    >= CAST(antecedent.support_count AS $wide) * $numerator
    $later{AND moved_item > moves.last_moved}
