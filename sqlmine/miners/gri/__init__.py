"""Generalized Rule Induction (Smyth and Goodman): the best rules by J-measure."""
