-- The count of each candidate over all the parts.
SELECT left_id, right_id, sum(support_count) AS support_count
FROM ($parts{SELECT * FROM # UNION ALL ...})
GROUP BY left_id, right_id
