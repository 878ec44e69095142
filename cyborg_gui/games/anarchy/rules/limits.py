"""How far a figure may go, typed or imported. The limits are wide: they catch mistakes."""

ATTRIBUTE = (0, 20)
RANK = (0, 20)
ARMOUR = (0, 50)
DAMAGE = (0, 99)
MODIFIER = (-20, 20)
POINTS = (0, 99)
KARMA = (-999, 9999)
METRES = (0, 9999)
COUNT = (0, 9999)
"""For what play adds up, which can pass what may be typed."""
DIFFICULTY = (1, 20)
