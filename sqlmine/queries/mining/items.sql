-- One row per item that may be frequent, numbered three ways:
--   item_id  in the order of the labels, for storing and showing;
--   rank     rarest first within its group: sets grow in this order, which keeps joins small;
--   code     commonest first over all groups, so the busiest pairs get neighbouring numbers.
-- Anchors, the items of which a wanted set must hold one, rank before all others.
SELECT
    * EXCLUDE (place),
    CAST(place - min(place) OVER (PARTITION BY group_id) AS INTEGER) AS rank,
    CAST(count(*) OVER () - place AS INTEGER) AS code
FROM (
    SELECT *, row_number() OVER (ORDER BY group_id, NOT is_anchor, lines, item_id) AS place
    FROM ($numbered)
)
