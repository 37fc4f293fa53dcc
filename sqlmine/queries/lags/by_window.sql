-- One row per pair, counting entities. An entity with no hit is a miss only if one of its windows
-- ended within the data. Chance scatters the entity's own consequents over all the periods.
WITH windows AS MATERIALIZED (
    SELECT entity_id, item_id, period + $min_gap AS opens, least(period + $max_gap, $last) AS closes, period + $max_gap <= $last AS is_whole
    FROM $antecedents
    WHERE period + $min_gap <= $last
    $open_ended{QUALIFY period = min(period) OVER (PARTITION BY entity_id, item_id)}
),
watched AS MATERIALIZED (
    SELECT entity_id, item_id AS antecedent_id, bool_or(is_whole) OR $is_open_ended AS is_whole, CAST(sum(periods) AS DOUBLE) AS periods
    FROM (
        SELECT *, closes - greatest(opens - 1, lag(closes) OVER (PARTITION BY entity_id, item_id ORDER BY opens)) AS periods
        FROM windows
    )
    GROUP BY entity_id, item_id
),
hits AS (
    SELECT antecedent_id, consequent_id, count(*) AS support_count, count(*) FILTER (NOT is_whole) AS early_hits
    FROM (
        SELECT DISTINCT entity_id, windows.item_id AS antecedent_id, later.item_id AS consequent_id
        FROM windows
        JOIN $consequents AS later USING (entity_id)
        WHERE period BETWEEN opens AND closes AND (later.item_id <> windows.item_id OR period > opens - $min_gap)
    )
    JOIN watched USING (entity_id, antecedent_id)
    GROUP BY antecedent_id, consequent_id
    HAVING support_count >= $min_count
),
expected AS (
    SELECT antecedent_id, consequent_id, sum(CASE WHEN times + periods > span THEN 1 ELSE 1 - exp(
        lgamma(span - times + 1) + lgamma(span - periods + 1) - lgamma(span - times - periods + 1) - lgamma(span + 1)
    ) END) AS expected_count
    FROM (
        SELECT
            antecedent_id, consequent_id, periods,
            times - CAST(antecedent_id = consequent_id AS INTEGER) AS times,
            $last + CAST(antecedent_id <> consequent_id AS INTEGER) AS span
        FROM watched
        JOIN (SELECT entity_id, item_id AS consequent_id, count(*) AS times FROM $consequents GROUP BY ALL) USING (entity_id)
    )
    GROUP BY antecedent_id, consequent_id
)
SELECT
    antecedent_id, consequent_id, CAST(NULL AS INTEGER) AS lag, support_count,
    whole + early_hits AS antecedent_count, CAST($entities AS BIGINT) AS transactions, expected_count
FROM hits
JOIN expected USING (antecedent_id, consequent_id)
JOIN (SELECT antecedent_id, count(*) FILTER (is_whole) AS whole FROM watched GROUP BY antecedent_id) USING (antecedent_id)
