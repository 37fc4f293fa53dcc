-- An id made of several columns. It is missing if any of them is.
CASE WHEN $columns{# IS NOT NULL AND ...} THEN struct_pack($columns{# := #, ...}) END
