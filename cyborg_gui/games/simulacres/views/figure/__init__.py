"""Private. The parts of a sheet, a character's or an NPC's."""
