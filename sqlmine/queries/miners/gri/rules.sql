-- The listed rules. The row of zeros only gives the columns their types.
SELECT antecedent_id, consequent_id, CAST(support_count AS BIGINT) AS support_count $covering{, position}
FROM (VALUES (0, 0, 0, 0) $rules{, (#)}) AS rules(antecedent_id, consequent_id, support_count, position)
WHERE position > 0
