-- Those of some pairs that the search may keep.
SELECT pairs.*
FROM ($pairs) AS pairs
SEMI JOIN $starts AS starts ON starts.itemset_id = pairs.left_id
$forbidden{ANTI JOIN # AS forbidden USING (left_id, right_id)}
