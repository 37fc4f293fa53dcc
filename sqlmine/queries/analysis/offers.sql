-- One row per item of a rule's consequent, numbered from the best rule down.
SELECT CAST(row_number() OVER (ORDER BY score DESC NULLS LAST, lift DESC, support_count DESC, rule_id ASC, item_id ASC) AS INTEGER) AS place, *
FROM (
    SELECT
        rule_id, CAST(rule_id // $stride AS INTEGER) AS antecedent_id, unnest(item_ids) AS item_id, group_id,
        antecedent, support_count, confidence, lift, $measure AS score,
        -- for each column in extras
        "$column",
    FROM rules
    JOIN (SELECT itemset_id, item_ids FROM itemsets WHERE size <= $max_consequent) ON itemset_id = rule_id % $stride
)
