-- One row per oddity among the items: a mark for no value, items that differ only
-- in letter case, or items that differ in a last period or in their width.
SELECT * FROM (
    SELECT
        CASE
            WHEN min(folded) IN ($marks, $placeholders) OR regexp_extract(min(folded), '=([^=]*)$', 1) IN ($marks) THEN 'mark'
            WHEN min(folded) < max(folded) THEN 'look'
            WHEN min(item_key) < max(item_key) THEN 'case'
        END AS oddity,
        min(item_key) AS first_item,
        max(item_key) AS last_item,
        CAST(sum(lines) AS BIGINT) AS all_lines
    FROM (SELECT item_key, lines, lower(item_key) AS folded FROM item_lines)
    GROUP BY regexp_replace(CASE WHEN regexp_matches(folded, '[０-ｚ]') THEN translate(folded, $wide, $narrow) ELSE folded END, '[.]$', '')
)
WHERE oddity IS NOT NULL
