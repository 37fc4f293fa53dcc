-- The rules with no condition, one for each target value.
SELECT
    0 AS antecedent_id,
    unnest([$events]) AS event,
    CAST([] AS STRUCT(input INTEGER, low INTEGER, high INTEGER)[]) AS conditions,
    CAST(0 AS DOUBLE) AS j_measure,
    CAST(0 AS DOUBLE) AS general_j
