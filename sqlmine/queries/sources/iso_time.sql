-- ISO text as a timestamp: in UTC if it names a zone, else as it stands.
SELECT CASE
    WHEN regexp_matches($text, ':\d\d(\.\d+)? ?(Z|UTC|[-+]\d\d(:?\d\d)?)\z') THEN make_timestamp(epoch_us(TRY_CAST($text AS TIMESTAMPTZ)))
    WHEN regexp_matches($text, '^\d\d\d\d') THEN TRY_CAST($text AS TIMESTAMP)
END
