"""Time in the story, counted in seconds from the midnight that begins day 1."""

TURN = 6
MINUTE = 60
HOUR = 3600
DAY = 86400


def day_of(moment: int) -> int:
    return moment // DAY + 1
