"""Time in the story, counted in seconds from the midnight that begins day 1."""

TURN, MINUTE, HOUR, DAY = 6, 60, 3600, 86400


def day_of(moment: int) -> int:
    return moment // DAY + 1
