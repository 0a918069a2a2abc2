"""How a slice of work ends."""

LOST = 0
WON = 1  # For a loop over many positions: finished.
PAUSED = 2  # Run again to go on.
FULL = 3  # Give the search more memory, and run again.
UNKNOWN = 4  # One deal of a batch needed more nodes than it was allowed.
