-- Per pair, its expected count at each lag. Each antecedent adds the consequent's chance in the period
-- that lies so far ahead. It takes up a place that the consequent cannot have, so the other periods'
-- chances rise. In a repurchase, it takes one of the times too. A cell numbers the pair.
SELECT CAST(cell // $items + 1 AS INTEGER) AS antecedent_id, CAST(cell % $items + 1 AS INTEGER) AS consequent_id, by_lag
FROM (
    SELECT CAST(CAST(antecedent_id - 1 AS BIGINT) * $items + item_id - 1 AS UBIGINT) % $cells AS cell, [
        -- for each i, chance in chances
        sum(chance_i),
    ] AS by_lag
    FROM (
        SELECT unnest(antecedent_ids) AS antecedent_id, * EXCLUDE (antecedent_ids)
        FROM (
            SELECT
                item_id,
                -- if is_repurchase
                [item_id] AS antecedent_ids, (times - 1) / greatest(1e-9, times - $chance_now) AS rise,
                -- if not is_repurchase
                antecedent_ids, times / greatest(1e-9, times - $chance_now / size) AS rise,
                -- for each i, chance in chances
                coalesce(rise * $chance, 0) AS chance_i,
            FROM habits
            -- if levels
            JOIN levels USING (item_id)
            JOIN ahead USING (entity_id)
            -- if is_repurchase
            WHERE list_contains(ahead.antecedent_ids, item_id)
        )
    )
    GROUP BY 1
)
WHERE (antecedent_id = consequent_id) = $is_repurchase
