"""How far a figure may go, typed or imported. The limits are wide: they catch mistakes."""

SCORE = (0, 20)
VALUE = (0, 30)
RESERVE = (1, 99)
PV = (-99, 99)
PROTECTION = (0, 20)
DIFFICULTY = (-20, 20)
LOSS = (0, 99)
AILMENT = (-9, 0)
RELOAD = (0, 99)
ENERGY_POINTS = (0, 9)
COUNT = (0, 999)
"""For what play adds up, which can pass what may be typed."""
