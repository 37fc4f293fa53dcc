"""The level loop: from transactions to frequent itemsets, and from those to rules."""
