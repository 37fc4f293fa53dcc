-- Antecedents, with their conditions as columns.
SELECT * $places{, conditions[#].input AS input_#, conditions[#].low AS low_#, conditions[#].high AS high_#}
FROM $antecedents
