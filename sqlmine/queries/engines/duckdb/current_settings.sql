-- One row: the values of some settings.
SELECT $names{current_setting(#), ...}
