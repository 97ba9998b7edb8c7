"""The frame round a game in progress: covers, visits, seats, the timer and the ending."""
