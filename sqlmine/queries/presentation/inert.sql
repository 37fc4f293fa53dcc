-- Text that is only text: control characters but tab and line feed are written out, and what a
-- spreadsheet would evaluate gets an apostrophe. A signed number is no formula.
SELECT CASE WHEN regexp_matches($text, $formula) AND NOT regexp_full_match($text, '\s*[-+][\d.,]+([eE][-+]?\d+)?') THEN '''' ELSE '' END
|| CASE
    WHEN regexp_matches($text, '[^\P{Cc}\t\n]') THEN array_to_string(list_transform(
        string_split_regex($text, ''),
        lambda letter: CASE WHEN regexp_matches(letter, '[^\P{Cc}\t\n]') THEN printf('\x%02x', ascii(letter)) ELSE letter END
    ), '')
    ELSE $text
END
