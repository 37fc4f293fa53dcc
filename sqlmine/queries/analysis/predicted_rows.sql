-- The predictions, as the user gets them.
SELECT $ids, predicted, actual, predicted = actual AS is_correct, rule_id, antecedent, confidence FROM $predictions
