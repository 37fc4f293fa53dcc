-- A JSON string, tidied. Where numbers and strings are mixed, it still has its quotes.
nullif(nfc_normalize(trim($cell $is_mixed{->> '$'})), '')
