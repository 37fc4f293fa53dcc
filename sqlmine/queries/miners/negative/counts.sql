-- Rules as the test wants them. A hit is a transaction of the rarer item that lacks the other. The two
-- must also meet less often than plain independence predicts: an item of a kit leaves less room for
-- the others than its baskets' sizes suggest, and avoids none.
SELECT
    antecedent_id, consequent_id, antecedent_count, 2 AS size, 1 AS repeats, trials,
    antecedent_count - by_chance AS expected_count,
    by_chance - met AS shortfall,
    trials - met AS hits,
    trials - least(by_chance, plain) AS expected_hits,
    met <= (1 - $margin) * least(by_chance, plain) AS is_clear
FROM (
    SELECT
        *,
        antecedent_count - support_count AS met,
        least(antecedent_count, transactions - consequent_count) AS trials,
        antecedent_count / transactions * (transactions - consequent_count) AS plain,
        -- if has_meetings
        expected_meetings AS by_chance,
        -- if not has_meetings
        plain AS by_chance,
    FROM rule_counts
)
