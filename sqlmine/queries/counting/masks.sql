-- One row per basket, as a bit mask. The items that are not worth counting add to its size.
SELECT
    -group_id AS prefix_id,
    weight,
    bit_or(bit) AS mask,
    CAST(bit_count(mask) AS INTEGER)
        -- for each w in words
        + bit_count(bit_or(bit_w))
        -- if has_many_others
        + coalesce(len(list_distinct(list(code) FILTER (code >= $codes))), 0)
        AS size
FROM coded_lines
GROUP BY group_id, transaction_id, weight
