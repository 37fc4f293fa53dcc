-- A condition: the row meets all of an antecedent's conditions. A missing value meets none.
true $places{AND codes[input_#] BETWEEN low_# AND high_#}
