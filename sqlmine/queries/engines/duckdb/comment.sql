-- The comments on a table or a view, and on its columns.
-- if table_comment
COMMENT ON TABLE "$name" IS '$table_comment';
-- if view_comment
COMMENT ON VIEW "$name" IS '$view_comment';
-- for each column, text in columns
COMMENT ON COLUMN "$name"."$column" IS '$text';
