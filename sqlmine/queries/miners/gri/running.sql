-- Per live rule and code: the counts there, up to there, and in the whole column.
SELECT
    *,
    CAST(sum(x) OVER upto AS BIGINT) AS x_below,
    CAST(sum(a) OVER upto AS BIGINT) AS a_below,
    CAST(sum(x) OVER whole AS BIGINT) AS x_all,
    CAST(sum(a) OVER whole AS BIGINT) AS a_all
FROM (
    SELECT antecedent_id, event, input, first_code, code, is_numeric,
        CAST(x AS BIGINT) AS x, CAST([
            -- for each e in events
            hits_e,
        ][event] AS BIGINT) AS a
    FROM counts
    JOIN (SELECT antecedent_id, event FROM live) USING (antecedent_id)
)
WINDOW
    upto AS (PARTITION BY antecedent_id, event, input ORDER BY code ROWS UNBOUNDED PRECEDING),
    whole AS (PARTITION BY antecedent_id, event, input ORDER BY code ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
