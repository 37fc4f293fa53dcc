-- Some antecedents, from Python. Shorter ones repeat a condition.
(SELECT * FROM (VALUES $antecedents{(#), ...}) AS given(antecedent_id $places{, input_#, low_#, high_#}))
