-- The pairs that only say one thing twice. Either their items are nearly always together, or one of
-- their columns settles the other: its frequent values cover most rows, point to several values of the
-- other, and mend 98% of the errors that a blind guess would make.
WITH singles AS (
    SELECT
        item_id, attribute, support_count,
        sum(support_count) OVER its_column AS covered,
        1 - max(support_count) OVER its_column / transactions AS blind_error
    FROM items
    JOIN itemsets ON itemset_id = item_id
    JOIN groups ON groups.group_id = items.group_id
    WINDOW its_column AS (PARTITION BY items.group_id, attribute)
),
ordered AS (
    SELECT
        itemset_id, group_id, a.item_id, b.item_id AS guess, a.attribute AS known, b.attribute AS guessed,
        a.covered, b.blind_error, pairs.support_count AS hits,
        pairs.support_count >= 0.98 * greatest(a.support_count, b.support_count) AS are_twins
    FROM (SELECT *, unnest(item_ids) AS first_id FROM itemsets WHERE size = 2) AS pairs
    JOIN singles AS a ON a.item_id = first_id
    JOIN singles AS b ON b.item_id = item_ids[1] + item_ids[2] - first_id
)
SELECT itemset_id
FROM ordered
JOIN (
    SELECT
        group_id, known, guessed,
        2 * min(covered) > min(transactions) AND min(guess) < max(guess) AND 1 - sum(hits) / min(covered) <= 0.02 * min(blind_error) AS settles
    FROM (SELECT * FROM ordered QUALIFY row_number() OVER (PARTITION BY item_id, guessed ORDER BY hits DESC, guess ASC) = 1) AS best
    JOIN groups USING (group_id)
    GROUP BY group_id, known, guessed
) AS by_column USING (group_id, known, guessed)
WHERE are_twins OR settles
