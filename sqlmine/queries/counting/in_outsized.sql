-- One row per given pair and outsized basket that holds it. Such a basket has too many pairs to list.
WITH members AS MATERIALIZED (
    SELECT place, weight, unnest(codes) AS code
    FROM (
        SELECT codes, weight, row_number() OVER (ORDER BY rowid) + $first_place AS place FROM baskets WHERE len(codes) > $longest
    ) AS outsized
)
SELECT pair, place, weight
FROM (SELECT pair, partner, place, weight FROM pairs JOIN members ON code = root) AS with_root
SEMI JOIN (SELECT place AS other_place, code FROM members) AS others ON other_place = place AND code = partner
