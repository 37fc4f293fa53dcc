-- One row per rule, with every measure; helpers/main_measures.sql explains n, x, y and a. A positive number
-- over zero is infinity, and zero over zero is NULL.
SELECT
    CAST(rule_id AS BIGINT) AS rule_id,  -- Identifies the rule within its result
    CAST(antecedent AS VARCHAR) AS antecedent,  -- The items on the "if" side, for reading
    CAST(consequent AS VARCHAR) AS consequent,  -- The items on the "then" side, for reading
    CAST(antecedent_size AS INTEGER) AS antecedent_size,  -- Items in the antecedent
    CAST(consequent_size AS INTEGER) AS consequent_size,  -- Items in the consequent
    CAST(support_count AS BIGINT) AS support_count,  -- Transactions with both sides
    CAST(antecedent_count AS BIGINT) AS antecedent_count,  -- Transactions with the antecedent
    CAST(consequent_count AS BIGINT) AS consequent_count,  -- Transactions with the consequent
    CAST(transactions AS BIGINT) AS transactions,  -- All transactions
    CAST(support AS DOUBLE) AS support,  -- Share of transactions with both sides
    CAST(x / n AS DOUBLE) AS antecedent_support,  -- Share of transactions with the antecedent
    CAST(y / n AS DOUBLE) AS consequent_support,  -- Share of transactions with the consequent: the base rate
    CAST(confidence AS DOUBLE) AS confidence,  -- Share of the antecedent's transactions with the consequent
    CAST(lift AS DOUBLE) AS lift,  -- Confidence over the base rate; 1 is chance
    CAST(a * a / (n * x) AS DOUBLE) AS support_confidence,  -- Support times confidence
    CAST(surplus / (n * x) AS DOUBLE) AS added_value,  -- Confidence minus the base rate
    CAST(abs(surplus) / (n * x) AS DOUBLE) AS confidence_difference,  -- Absolute added value
    CAST(abs(surplus) / greatest(n * a, x * y) AS DOUBLE) AS confidence_ratio,  -- 1 minus the lesser of lift and 1/lift
    CAST(information_inside / n AS DOUBLE) AS j_measure,  -- Information that the antecedent gives on the consequent, in nats
    CAST(surplus / (n * n) AS DOUBLE) AS leverage,  -- Support minus the support expected by chance
    CAST(
        CASE WHEN a < x THEN (n - y) * x / (n * (x - a)) WHEN y < n THEN CAST('Infinity' AS DOUBLE) END
    AS DOUBLE) AS conviction,  -- Failures expected by chance over failures seen
    CAST(surplus / nullif(x * (n - y), 0) AS DOUBLE) AS certainty,  -- Added value over the most that it could be
    CAST(a / (x + y - a) AS DOUBLE) AS jaccard,  -- Transactions with both sides over those with either
    CAST(a / sqrt(x * y) AS DOUBLE) AS cosine,  -- Geometric mean of the confidences in both directions
    CAST((a / x + a / y) / 2 AS DOUBLE) AS kulczynski,  -- Mean of the confidences in both directions
    CAST(abs(x - y) / (x + y - a) AS DOUBLE) AS imbalance,  -- How unlike the two sides' counts are, from 0 to 1
    CAST(surplus / nullif(greatest(a * (n - x), x * (y - a)), 0) AS DOUBLE) AS zhang,  -- Association from -1 (never together) to 1
    CAST(surplus / sqrt(margins) AS DOUBLE) AS phi,  -- Correlation of the two sides
    CAST(chi_square AS DOUBLE) AS chi_square,  -- Of the 2x2 table, with no continuity correction
    CAST(
        CASE
            WHEN a < x AND a < y THEN a * neither / ((x - a) * (y - a))
            WHEN a > 0 AND neither > 0 THEN CAST('Infinity' AS DOUBLE)
        END
    AS DOUBLE) AS odds_ratio,  -- Odds of the consequent with the antecedent over its odds without
    CAST((information_inside + information_outside) / (n * ln(2)) AS DOUBLE) AS information_difference,  -- Mutual information of the two sides, in bits
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (
    SELECT
        *,
        n - x - y + a AS neither,
        CASE WHEN a > 0 THEN a * ln(n * a / (x * y)) ELSE 0 END
        + CASE WHEN a < x THEN (x - a) * ln(n * (x - a) / (x * (n - y))) ELSE 0 END
            AS information_inside,
        CASE WHEN a < y AND x < n THEN (y - a) * ln(n * (y - a) / ((n - x) * y)) ELSE 0 END
        + CASE WHEN x + y - a < n AND x < n THEN (n - x - y + a) * ln(n * (n - x - y + a) / ((n - x) * (n - y))) ELSE 0 END
            AS information_outside
    FROM rules
)
