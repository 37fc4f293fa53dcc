"""Association rules: transactions with these items also hold those."""
