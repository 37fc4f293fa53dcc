-- A time with a zone, as the same text in any zone.
CAST(make_timestamp(epoch_us($time)) AS VARCHAR) || '+00'
