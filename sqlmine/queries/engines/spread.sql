-- A table in interleaved parts. One thread scans a small table; each part gets its own.
($parts{SELECT *, rowid FROM $table WHERE rowid // 512 % $count = # UNION ALL ...})
