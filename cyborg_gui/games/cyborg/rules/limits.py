"""How far a figure may go, typed or imported. The limits are wide: they catch mistakes."""

HEALTH = (-999, 999)
MAX_HEALTH = (1, 999)
STAT = (1, 99)
PERCENTAGE = (0, 300)
MODIFIER = (-100, 100)
RESISTANCE = (0, 10)
DODGE = (0, 100)
RATE = (1, 10)
MAGAZINE = (0, 999)
SAFETY = (0, 6)
COUNT = (0, 99_999)
"""For what play adds up, which can pass what may be typed."""
