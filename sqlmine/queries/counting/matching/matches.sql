-- One row per given set and basket that holds it, with the value of the set's items there.
$levels{SELECT set_id, basket, value FROM # WHERE set_id IS NOT NULL UNION ALL ...}
