-- The items, when nothing is asked of them.
SELECT *, 0 AS roles FROM ($described)
