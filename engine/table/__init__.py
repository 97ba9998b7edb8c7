"""What every game shares: seats, turns, piles, chance and the score ledger."""
