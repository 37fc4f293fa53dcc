-- One row per item or rule, and group. An item is a rule with an empty antecedent.
SELECT
    CAST(test_id AS BIGINT) AS test_id,  -- Identifies the item or rule across groups
    CAST(CASE WHEN layer = 1 THEN 'item' ELSE 'rule' END AS VARCHAR) AS kind,  -- item or rule
    CAST(antecedent AS VARCHAR) AS antecedent,  -- The rule's antecedent; empty for an item
    CAST(consequent AS VARCHAR) AS consequent,  -- The rule's consequent, or the item
    CAST(hits AS BIGINT) AS support_count,  -- The group's transactions with both sides
    CAST(base AS BIGINT) AS antecedent_count,  -- The group's transactions with the antecedent
    CAST(hits / base AS DOUBLE) AS rate,  -- Confidence in the group; for an item, its support
    CAST(rest_hits AS BIGINT) AS rest_support_count,  -- Other transactions with both sides
    CAST(rest_base AS BIGINT) AS rest_antecedent_count,  -- Other transactions with the antecedent
    CAST(rest_hits / nullif(rest_base, 0) AS DOUBLE) AS rest_rate,  -- The rate in all other groups
    CAST(
        CASE
            WHEN rest_hits > 0 THEN (hits / base) / (rest_hits / rest_base)
            WHEN hits > 0 AND rest_base > 0 THEN CAST('Infinity' AS DOUBLE)
        END
    AS DOUBLE) AS ratio,  -- The rate over the rest's
    CAST(p AS DOUBLE) AS p,  -- Two-sided test of the difference; clustered if customers are known
    CAST(holm_p AS DOUBLE) AS holm_p,  -- p, adjusted to bound the chance of any false finding
    CAST(bh_p AS DOUBLE) AS bh_p,  -- p, adjusted to bound the share of false findings
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM comparison
JOIN groups USING (group_id)
