-- One row per pair, counting entities. An entity with no hit is a miss only if one of its windows
-- ended within the data. Chance scatters the entity's own consequents over its active periods.
-- Time is cut into blocks as long as a window, so a window covers the end of one block and the start
-- of the next. Only the first and last events of a block then matter, however many an entity has.
WITH windows AS MATERIALIZED (
    SELECT entity_id, item_id, period + $min_gap AS opens, least(period + $max_gap, last) AS closes, period + $max_gap <= last AS is_whole
    FROM antecedents
    WHERE period + $min_gap <= last
    -- if is_open_ended
    QUALIFY period = min(period) OVER (PARTITION BY entity_id, item_id)
),
watched AS MATERIALIZED (
    SELECT entity_id, item_id AS antecedent_id, bool_or(is_whole) OR $is_open_ended AS is_whole FROM windows GROUP BY entity_id, item_id
),
reaches AS (
    SELECT entity_id, item_id, opens // $width AS block, min(opens) AS first_opens, max(closes) AS last_closes
    FROM windows
    GROUP BY ALL
),
blocks AS MATERIALIZED (
    SELECT entity_id, item_id, period // $width AS block, min(period) AS first_period, max(period) AS last_period
    FROM consequents
    GROUP BY ALL
),
hits AS MATERIALIZED (
    SELECT antecedent_id, consequent_id, count(*) AS support_count, count(*) FILTER (NOT is_whole) AS early_hits
    FROM (
        SELECT entity_id, reaches.item_id AS antecedent_id, later.item_id AS consequent_id
        FROM reaches
        JOIN blocks AS later USING (entity_id, block)
        WHERE last_period >= first_opens AND (later.item_id <> reaches.item_id OR last_period > first_opens - $min_gap)
        UNION
        SELECT reaches.entity_id, reaches.item_id, later.item_id
        FROM reaches
        JOIN blocks AS later ON later.entity_id = reaches.entity_id AND later.block = reaches.block + 1
        WHERE first_period <= last_closes
    )
    JOIN watched USING (entity_id, antecedent_id)
    GROUP BY antecedent_id, consequent_id
    HAVING support_count >= $min_count
),
covered AS (
    SELECT entity_id, antecedent_id, page, list(CAST(coalesce(period <= closes, false) AS DOUBLE) ORDER BY period) AS is_covered
    FROM (SELECT entity_id, antecedent_id, period, page FROM watched JOIN pages USING (entity_id)) AS grid
    ASOF LEFT JOIN (SELECT entity_id AS whose, item_id, opens, closes FROM windows) AS latest
        ON whose = entity_id AND item_id = antecedent_id AND period >= opens
    GROUP BY entity_id, antecedent_id, page
),
expected AS (
    SELECT antecedent_id, consequent_id, sum(CASE WHEN times = 0 OR periods = 0 THEN 0 WHEN times + periods > span THEN 1 ELSE 1 - exp(
        lgamma(span - times + 1) + lgamma(span - periods + 1) - lgamma(span - times - periods + 1) - lgamma(span + 1)
    ) END) AS expected_count
    FROM (
        -- The windows are worth so many periods of mean chance. The antecedent takes up one slot.
        SELECT
            antecedent_id, consequent_id,
            times - CAST(antecedent_id = consequent_id AS INTEGER) AS times,
            active - CAST(antecedent_id = consequent_id AS INTEGER) AS span,
            sum(list_dot_product(is_covered, by_period)) / chances.times * active
                * CASE WHEN antecedent_id = consequent_id THEN 1 ELSE slots / greatest(1, slots - 1) END AS periods
        FROM covered
        JOIN chances USING (entity_id, page)
        GROUP BY entity_id, antecedent_id, consequent_id, chances.times, active, slots
    )
    GROUP BY antecedent_id, consequent_id
)
SELECT
    antecedent_id, consequent_id, CAST(NULL AS INTEGER) AS lag, support_count,
    whole + early_hits AS antecedent_count, CAST($entities AS BIGINT) AS transactions, expected_count
FROM hits
JOIN expected USING (antecedent_id, consequent_id)
JOIN (SELECT antecedent_id, count(*) FILTER (is_whole) AS whole FROM watched GROUP BY antecedent_id) USING (antecedent_id)
