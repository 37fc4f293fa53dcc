-- The sets, each with its items' labels as one text. Item ids run from 1 with no gaps. Were it not
-- materialized, the planner would make a label again for each rule.
WITH labelled AS MATERIALIZED (
    SELECT itemsets.*, coalesce(array_to_string(list_transform(item_ids, lambda id: labels[id]), ', '), '') AS label
    FROM itemsets
    CROSS JOIN (SELECT list(label ORDER BY item_id ASC) AS labels FROM items) AS all_labels
)
SELECT * FROM labelled
