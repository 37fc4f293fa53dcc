-- An id made of several columns. It is missing if any of them is.
SELECT CASE
    WHEN
        -- for each column in columns, joined by AND
        "$column" IS NOT NULL
    THEN struct_pack(
        -- for each column in columns, joined by commas
        "$column" := "$column"
    )
END
