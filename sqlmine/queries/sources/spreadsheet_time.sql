-- A spreadsheet's number of days as a timestamp, to the second. Its day 25569 is 1 January 1970.
SELECT make_timestamp(CAST(round(($days - 25569) * 86400) AS BIGINT) * 1000000)
