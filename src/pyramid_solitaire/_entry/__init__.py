"""Cards that a player has tapped in or typed, sorted by pile, and the position that they make."""
