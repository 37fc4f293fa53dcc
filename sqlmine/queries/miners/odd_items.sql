-- The commonest example of each oddity among the items, and how many there are: a mark for no value
-- that is not rare, items that differ only in letter case, and items that differ in a last period or in their width.
SELECT oddity, first_item, last_item, CAST(all_lines AS BIGINT), count(*) OVER (PARTITION BY oddity)
FROM (
    SELECT
        CASE
            WHEN regexp_extract(min(folded), '=([^=]*)$', 1) IN ($marks) THEN 'mark'
            WHEN min(folded) IN ($marks, $placeholders) AND 200 * sum(lines) > sum(sum(lines)) OVER () THEN 'mark'
            WHEN min(folded) < max(folded) THEN 'look'
            WHEN min(item_key) < max(item_key) THEN 'case'
        END AS oddity,
        min(item_key) AS first_item,
        max(item_key) AS last_item,
        sum(lines) AS all_lines
    FROM (SELECT item_key, lines, lower(item_key) AS folded FROM item_lines)
    GROUP BY regexp_replace(CASE WHEN regexp_matches(folded, '[０-ｚ]') THEN translate(folded, $wide, $narrow) ELSE folded END, '[.]$', '')
)
WHERE oddity IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY oddity ORDER BY all_lines DESC, first_item) = 1
ORDER BY oddity
