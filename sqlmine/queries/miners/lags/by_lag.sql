-- One row per kept pair and lag. The consequent's chance for an entity in a period is that entity's
-- own rate of it, times the period's level of it among all entities. For a repurchase, the rate
-- leaves out the purchase that is being followed up.
WITH pairs AS MATERIALIZED (
    SELECT DISTINCT antecedent_id, consequent_id FROM counts WHERE support_count >= $min_count
),
lags AS (SELECT CAST(unnest(range(1, $max_lag + 1)) AS INTEGER) AS lag),
period_counts AS MATERIALIZED (SELECT item_id, period, count(*) AS events FROM events GROUP BY ALL),
rates AS (
    SELECT
        antecedent_id, consequent_id, period,
        CASE WHEN antecedent_id = consequent_id THEN (times - entities) / $last ELSE times / ($last + 1) END AS rate
    FROM (
        SELECT
            CAST(cell // $items // $periods + 1 AS INTEGER) AS antecedent_id,
            CAST(cell % $items + 1 AS INTEGER) AS consequent_id,
            CAST(cell // $items % $periods + $merged AS INTEGER) AS period,
            times,
            entities
        FROM habits
    )
    SEMI JOIN pairs USING (antecedent_id, consequent_id)
),
levels AS (
    SELECT item_id AS consequent_id, period, list(level ORDER BY lag) AS by_lag
    FROM (
        SELECT item_id, period, lag, CASE
            WHEN period + lag > $last THEN 0
            -- if is_seasonal
            WHEN true THEN coalesce(later.events, 0) * ($last + 1) / total
            ELSE 1
        END AS level
        FROM (SELECT item_id, sum(events) AS total, unnest(range($merged, $last + 1)) AS period FROM period_counts GROUP BY item_id) AS item_periods
        CROSS JOIN lags
        LEFT JOIN (SELECT item_id AS later_item, period AS later_period, events FROM period_counts) AS later
            ON later_item = item_id AND later_period = period + lag
    )
    GROUP BY item_id, period
),
expected AS (
    SELECT antecedent_id, consequent_id, unnest([$each_lag]) AS lag, unnest([
        -- for each i in each_lag
        sum_i,
    ]) AS expected_count
    FROM (
        SELECT
            antecedent_id,
            consequent_id,
            -- for each i in each_lag
            sum(rate * by_lag[$i]) AS sum_i,
        FROM rates
        JOIN levels USING (consequent_id, period)
        GROUP BY antecedent_id, consequent_id
    )
)
SELECT
    antecedent_id, consequent_id, lag,
    coalesce(support_count, 0) AS support_count,
    antecedent_count,
    CAST($entities AS BIGINT) * ($last + 1 - lag) AS transactions,
    expected_count
FROM expected
JOIN (
    SELECT item_id AS antecedent_id, lag, CAST(sum(events) AS BIGINT) AS antecedent_count
    FROM period_counts, lags
    WHERE period + lag <= $last
    GROUP BY ALL
) USING (antecedent_id, lag)
LEFT JOIN counts USING (antecedent_id, consequent_id, lag)
