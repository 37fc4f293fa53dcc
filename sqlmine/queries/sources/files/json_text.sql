-- A JSON string, tidied. Where numbers and strings are mixed, it still has its quotes.
SELECT nullif(nfc_normalize(trim($cell
    -- if is_mixed
    ->> '$'
)), '')
