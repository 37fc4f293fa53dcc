"""Seeded synthetic data, as queries that yield (basket, item)."""


def _uniform(seed: int, *keys: str) -> str:
    """A number in [0, 1) that depends only on the seed and the integer keys."""
    mixed = str(seed)
    for key in keys:
        mixed = f"hash(xor(({mixed})::UBIGINT, ({key})::UBIGINT))"
    return f"({mixed} % 1000003 / 1000003)"


def shop(baskets: int, items: int, seed: int = 1) -> str:
    """Sparse baskets of about ten lines. Each visit has a few errands, each for related items."""
    errands = f"1 + floor(-3 * ln(1 - {_uniform(seed, 'basket')}))::INTEGER"
    errand = f"floor({items} * pow({_uniform(seed + 1, 'basket', 'turn')}, 3))::BIGINT"
    item = f"floor({items} * pow({_uniform(seed + 2, 'errand', 'slot')}, 2.5))::INTEGER"
    return f"""
        SELECT basket, 'product ' || {item} AS item
        FROM (
            SELECT basket, turn, {errand} AS errand, unnest(range(5)) AS slot
            FROM (SELECT basket, unnest(range({errands})) AS turn FROM range({baskets}) AS t(basket))
        )
        WHERE {_uniform(seed + 3, "basket", "turn", "slot")} < 0.85 - 0.15 * slot"""


def survey(rows: int, questions: int, seed: int = 1) -> str:
    """Dense rows. Each respondent is of a type, and mostly gives that type's answers."""
    kind = f"floor(5 * pow({_uniform(seed, 'basket')}, 2))::BIGINT"
    typical = f"floor(4 * pow({_uniform(seed + 1, 'kind', 'question')}, 3))::INTEGER"
    random = f"floor(4 * {_uniform(seed + 2, 'basket', 'question')})::INTEGER"
    answer = f"if({_uniform(seed + 3, 'basket', 'question')} < 0.85, {typical}, {random})"
    return f"""
        SELECT basket, 'q' || question || '=' || {answer} AS item
        FROM (SELECT basket, {kind} AS kind FROM range({rows}) AS t(basket)),
             range({questions}) AS q(question)"""
