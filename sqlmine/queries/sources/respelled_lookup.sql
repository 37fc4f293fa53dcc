-- A lookup, and its rows again under the items that match a code only in another spelling.
SELECT code, lookup.* EXCLUDE (code) FROM lookup
UNION ALL
SELECT spelling AS code, lookup.* EXCLUDE (code)
FROM (SELECT code AS spelling, $key AS key FROM keys ANTI JOIN lookup USING (code)) AS unmatched
JOIN (SELECT min(code) AS nearest, $key AS key FROM lookup GROUP BY 2) AS codes USING (key)
JOIN lookup ON lookup.code = nearest
