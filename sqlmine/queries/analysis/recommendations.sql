-- One row per basket and recommended item, with the rule behind it.
SELECT
    -- for each column in extras
    offers."$column",
    $ids, rank, item, label, rule_id, antecedent, support_count, confidence, lift
FROM best
JOIN offers USING (place)
JOIN (SELECT item_id, item, label FROM items) USING (item_id)
JOIN (SELECT basket, transaction_id FROM transactions) USING (basket)
