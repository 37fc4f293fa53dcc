-- Each rule as it was mined, and on the other data.
SELECT
    -- for each column in extras
    mined."$column",
    rule_id, mined.antecedent, mined.consequent,
    mined.support_count, mined.antecedent_count, mined.consequent_count, mined.transactions,
    mined.confidence, mined.lift,
    new.support_count AS new_support_count,
    new.antecedent_count AS new_antecedent_count,
    new.consequent_count AS new_consequent_count,
    new.transactions AS new_transactions,
    new.confidence AS new_confidence,
    new.lift AS new_lift
FROM mined
JOIN new USING (rule_id)
