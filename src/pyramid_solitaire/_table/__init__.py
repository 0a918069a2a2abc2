"""Everything that a player can ask for, behind one door: `door.answer`."""
