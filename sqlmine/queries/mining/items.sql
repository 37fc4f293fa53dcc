-- One row per item that may be frequent, numbered three ways:
--   item_id  in the order of the labels, for storing and showing;
--   rank     rarest first within its group: sets grow in this order, which keeps joins small;
--   code     commonest first over all groups, so the busiest pairs get neighbouring numbers.
SELECT
    *,
    CAST(row_number() OVER (ORDER BY group_id, label, item_key) AS INTEGER) AS item_id,
    CAST(row_number() OVER (PARTITION BY group_id ORDER BY lines, label, item_key) - 1 AS INTEGER)
        AS rank,
    CAST(count(*) OVER () - row_number() OVER (ORDER BY group_id, lines, label, item_key) AS INTEGER)
        AS code
FROM (
    SELECT described.*, transactions, minimum
    FROM ($described) AS described
    JOIN $groups USING (group_id)
    WHERE described.lines >= minimum
)
