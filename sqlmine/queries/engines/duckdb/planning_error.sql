-- Why a query cannot be planned, if it cannot. An error that was raised would abort the transaction.
SELECT plan ->> 'error_type', plan ->> 'error_message'
FROM (SELECT json_serialize_plan($select) AS plan)
WHERE CAST(plan ->> 'error' AS BOOLEAN)
