-- How likely a period is to hold one of its entity's items. A rare item comes with the load, and a staple
-- whatever the load. It has a mean of 1 over the entity's active periods.
SELECT (share + (1 - share) * $load)
