"""`parlour self-test`: using the whole app once, so that a package that lacks a part fails."""
