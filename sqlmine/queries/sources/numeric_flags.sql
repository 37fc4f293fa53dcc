-- The names of the columns whose flag or quantity is above zero.
list_where([$names], [$cells{coalesce(CAST(# AS FLOAT) BETWEEN 1e-38 AND 3e38, false), ...}])
