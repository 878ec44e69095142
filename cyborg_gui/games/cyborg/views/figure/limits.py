"""How far the fields go. The limits are wide: they catch typing mistakes, not house rules."""

HEALTH = (-999, 999)
MAX_HEALTH = (1, 999)
STAT = (1, 99)
PERCENTAGE = (0, 300)
MODIFIER = (-100, 100)
RESISTANCE = (0, 10)
