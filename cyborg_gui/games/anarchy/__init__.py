"""Private. Shadowrun: Anarchy, under one table's house rules for combat."""
