"""The outline of a body seen from the front, for the screen and for paper alike."""

WIDTH = 100
HEIGHT = 190

Outline = tuple[tuple[float, float], ...]


def _mirrored(outline: Outline) -> Outline:
    return tuple((WIDTH - x, y) for x, y in outline)


def _symmetric(half: Outline) -> Outline:
    return half + _mirrored(half)[::-1]


# fmt: off
_ARM = ((28, 32), (18, 34), (12, 43), (11, 64), (7, 72), (5, 97), (2, 104), (5, 114), (12, 113),
        (15, 104), (14, 97), (21, 74), (22, 66), (27, 54))
_LEG = ((33, 97), (48.5, 108), (47, 136), (45, 143), (45, 152), (43, 178), (45, 189), (26, 189),
        (27, 185), (33, 178), (30, 153), (32, 143), (29, 118))
PARTS: dict[str, Outline] = {
    "right_arm": _ARM,
    "left_arm": _mirrored(_ARM),
    "right_leg": _LEG,
    "left_leg": _mirrored(_LEG),
    "trunk": _symmetric(((44, 28), (30.5, 32), (29.5, 55), (36, 76), (33.5, 94), (48, 105))),
    "head": _symmetric(((45, 1), (39.5, 6), (39, 17), (45, 26))),
}
# fmt: on


def centre(part: str) -> tuple[float, float]:
    xs, ys = zip(*PARTS[part], strict=True)
    return sum(xs) / len(xs), (min(ys) + max(ys)) / 2


def part_of(zone: str) -> str:
    """The outline for a game's zone of the body."""
    return "trunk" if zone == "torso" else zone


def label_at(part: str) -> tuple[float, float]:
    """Where a part is widest."""
    x, y = centre(part)
    if "arm" in part:
        return 19.5 if x < WIDTH / 2 else WIDTH - 19.5, 46
    return x, 122 if "leg" in part else y
