-- The matches, with each line's value counted once, however many of the set's items it counts towards.
SELECT matches.set_id, matches.basket, coalesce(sum(CASE WHEN list_has_any(sets.item_ids, parts.item_ids) THEN parts.value END), 0) AS value
FROM matches
JOIN sets ON sets.set_id = matches.set_id
JOIN parts ON parts.basket = matches.basket
GROUP BY matches.set_id, matches.basket
