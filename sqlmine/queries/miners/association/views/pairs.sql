-- One row per unordered frequent pair, whatever its confidence.
SELECT
    CAST(itemset_id AS BIGINT) AS itemset_id,  -- The pair as an itemset
    CAST(first.item AS "$item_type") AS item_a,  -- The item whose label sorts first, for joining
    CAST(second.item AS "$item_type") AS item_b,  -- The other item, for joining
    CAST(first.label AS VARCHAR) AS label_a,  -- The first item's name
    CAST(second.label AS VARCHAR) AS label_b,  -- The other item's name
    CAST(support_count AS BIGINT) AS support_count,  -- Transactions with both
    CAST(antecedent_count AS BIGINT) AS count_a,  -- Transactions with the first
    CAST(consequent_count AS BIGINT) AS count_b,  -- Transactions with the other
    CAST(support AS DOUBLE) AS support,  -- Share of transactions with both
    CAST(confidence AS DOUBLE) AS confidence_a_b,  -- Confidence of a => b
    CAST(support_count / consequent_count AS DOUBLE) AS confidence_b_a,  -- Confidence of b => a
    CAST(lift AS DOUBLE) AS lift,  -- Count over the count expected by chance
    CAST(support_count / dealt AS DOUBLE) AS size_adjusted_lift,  -- The same, allowing for basket sizes
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM measured AS pairs
JOIN (SELECT item_id, item, label FROM items) AS first ON first.item_id = antecedent_id
JOIN (SELECT item_id, item, label FROM items) AS second ON second.item_id = consequent_id
