-- One row per kept pair and lag.
WITH lags AS (SELECT range AS lag FROM range(1, $max_lag + 1))
SELECT
    antecedent_id, consequent_id, CAST(lag AS INTEGER) AS lag,
    coalesce(support_count, 0) AS support_count,
    antecedent_count, transactions, expected_count
FROM (
    SELECT antecedent_id, consequent_id, unnest(range(1, $max_lag + 1)) AS lag, unnest(by_lag) AS expected_count
    FROM expected
    SEMI JOIN (SELECT * FROM counts WHERE support_count >= $min_count) AS frequent USING (antecedent_id, consequent_id)
)
JOIN (
    SELECT item_id AS antecedent_id, lag, CAST(sum(events) AS BIGINT) AS antecedent_count
    FROM (SELECT item_id, least(last - period, $max_lag) AS room, count(*) AS events FROM antecedents GROUP BY ALL), lags
    WHERE lag <= room
    GROUP BY ALL
) USING (antecedent_id, lag)
JOIN (
    SELECT lag, CAST(sum(greatest(0, last + 1 - lag)) AS BIGINT) AS transactions
    FROM (SELECT DISTINCT entity_id, last FROM visits), lags
    GROUP BY lag
) USING (lag)
LEFT JOIN counts USING (antecedent_id, consequent_id, lag)
