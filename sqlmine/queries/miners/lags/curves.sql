-- The lift of some rules at each lag.
SELECT rule_id, lag, support_count, lift
FROM lags
WHERE lag > 0 AND rule_id IN ($rule_ids)
ORDER BY lag
