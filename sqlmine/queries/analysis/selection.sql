-- The rows of a view that a reader asked for.
SELECT *
FROM $view
$filtered{WHERE} $conditions{# AND ...}
