"""The parts that a runner's sheet and an NPC's have in common."""
