-- One row: the weight of all rows, and of those with each target value.
SELECT
    coalesce(sum(weight), 0),
    -- for each e in events
    coalesce(sum(hits_e), 0),
FROM rows
