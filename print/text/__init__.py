"""Setting text: which font has a letter, where lines break, and what size fits."""
