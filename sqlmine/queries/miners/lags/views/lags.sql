-- One row per pair and lag, for the pairs that are frequent at some lag.
SELECT
    CAST(rule_id AS BIGINT) AS rule_id,  -- The pair; the same as its rule's id
    CAST(antecedent AS VARCHAR) AS antecedent,  -- The earlier item
    CAST(consequent AS VARCHAR) AS consequent,  -- The later item
    CAST(lag AS INTEGER) AS lag,  -- Steps between them; NULL for a window
    CAST(support_count AS BIGINT) AS support_count,  -- Times that the consequent followed
    CAST(antecedent_count AS BIGINT) AS antecedent_count,  -- Times that the antecedent could be followed up
    CAST(expected_count AS DOUBLE) AS expected_count,  -- The support count that chance predicts
    CAST(confidence AS DOUBLE) AS confidence,  -- Share of antecedents that were followed
    CAST(lift AS DOUBLE) AS lift,  -- Observed over expected
    CAST(adjusted_p AS DOUBLE) AS adjusted_p,  -- Chance of so high a count, corrected for all pairs and lags
    CAST(is_repurchase AS BOOLEAN) AS is_repurchase,  -- True if both are the same item, or values of one attribute
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM measured
