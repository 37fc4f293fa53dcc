-- One row per transaction, with its distinct codes in no order. To sort them would cost more than it
-- saves. list_distinct is slow for a short list, and looking back is slow for a long one.
WITH listed AS MATERIALIZED (
    SELECT
        list(CAST(code AS UINTEGER)) AS codes,
        -- if is_weighted
        any_value(weight) AS weight,
        -- if not is_weighted
        1 AS weight,
        -- if is_grouped
        -group_id AS prefix_id,
        -- if not is_grouped
        -min(group_id) AS prefix_id,
    FROM coded_lines
    GROUP BY
        -- if is_grouped
        group_id,
        transaction_id
)
SELECT
    CASE
        WHEN len(codes) > $short THEN list_distinct(codes)
        ELSE list_filter(codes, lambda code, place: list_position(codes, code) = place)
    END AS codes,
    weight,
    prefix_id,
    -- if not has_rowid
    row_number() OVER () AS rowid,
FROM listed
