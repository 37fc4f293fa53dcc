-- A condition: the item is one of some names, or belongs to a column or a level that is.
coalesce(
    label IN ($names) OR CAST(item AS VARCHAR) IN ($names) OR attribute IN ($names) OR level IN ($names),
    false
)
