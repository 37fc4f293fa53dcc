-- Rules as the test wants them. A hit is a transaction of the rarer item that lacks the other.
SELECT
    antecedent_id, consequent_id, antecedent_count, 2 AS size, 1 AS repeats, trials,
    antecedent_count - by_chance AS expected_count,
    by_chance - met AS shortfall,
    trials - met AS hits,
    trials - by_chance AS expected_hits,
    met <= (1 - $margin) * by_chance AS is_clear
FROM (
    SELECT
        *,
        antecedent_count - support_count AS met,
        least(antecedent_count, transactions - consequent_count) AS trials,
        -- if has_meetings
        expected_meetings AS by_chance,
        -- if not has_meetings
        antecedent_count / transactions * (transactions - consequent_count) AS by_chance,
    FROM rule_counts
)
