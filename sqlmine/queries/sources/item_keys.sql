-- The distinct items of some lines, each with its text.
SELECT item_key, CAST(item_key AS VARCHAR) AS code FROM (SELECT DISTINCT item_key FROM lines WHERE item_key IS NOT NULL)
