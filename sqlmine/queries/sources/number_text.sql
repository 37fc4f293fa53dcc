-- A number as the same text, however it was written: 0.5 for .50, and 2 for +2.0. No digit is lost.
SELECT regexp_replace(
    regexp_replace(CAST($number AS VARCHAR), '^(?:(-)|\+)?(\.)', '\10\2'),
    '^\+?(-?\d+)(?:(\.\d*[1-9])0*|\.0*)?\z', '\1\2'
)
