-- The memory limit in bytes. No limit shows as thousands of PiB.
SELECT parse_formatted_bytes(regexp_replace(current_setting('memory_limit'), '.* PiB', '1 TiB'))
