-- One row per slot and word, with all its bits.
SELECT slot, word, bit_or(bit) AS bit FROM bits GROUP BY slot, word
