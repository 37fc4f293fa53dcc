-- The rows that one antecedent does not cover.
SELECT rows.* FROM $rows AS rows, $antecedents WHERE NOT coalesce($covers, false)
