-- One row per level of the search.
SELECT
    CAST(size AS INTEGER) AS size,  -- Items in the level's sets
    CAST(joined AS BIGINT) AS joined,  -- Sets that the self-join produced
    CAST(pruned AS BIGINT) AS pruned,  -- Those with an infrequent subset
    CAST(joined - pruned AS BIGINT) AS counted,  -- Those that were counted
    CAST(frequent AS BIGINT) AS frequent,  -- Those that met the threshold
    CAST(method AS VARCHAR) AS method,  -- How they were counted
    CAST(seconds AS DOUBLE) AS seconds  -- Time that the level took
FROM levels
