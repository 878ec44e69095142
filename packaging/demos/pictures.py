"""The demos' pictures, drawn in line: portraits and handouts."""

from random import Random

from PIL import Image, ImageDraw, ImageFont

from cyborg_gui.core.resources import font_file

Points = list[tuple[float, float]]


def helmet(name: str) -> Image.Image:
    chance, picture = Random(name), Image.new("RGB", (1000, 1200), "white")
    pen = ImageDraw.Draw(picture)

    def both_sides(half: Points, fill: str) -> None:
        outline = [(500 - x, y) for x, y in half] + [(500 + x, y) for x, y in reversed(half)]
        pen.polygon(outline, fill)
        pen.line([*outline, *outline[:2]], "black", 13, joint="curve")

    brow, jaw, eye, slant = (
        chance.randint(*span) for span in ((215, 275), (70, 160), (50, 95), (-10, 55))
    )
    both_sides([(130, 860), (330, 960), (470, 1080), (490, 1230)], "#e4e4e4")
    both_sides([(115, 700), (135, 960), (50, 1040)], "#b8b8b8")
    both_sides([(brow + 20, 380), (brow + 58, 420), (brow + 58, 580), (brow - 20, 640)], "#b8b8b8")
    both_sides(
        [
            (chance.randint(70, 150), 130),
            (brow, 270),
            (brow + 5, 600),
            (jaw + 50, 790),
            (jaw - 30, 865),
        ],
        "white",
    )
    both_sides(
        [(crest := chance.randint(25, 70), 105), (crest + 12, 250), (crest - 15, 345)], "#e4e4e4"
    )
    both_sides(
        [(0, 395 + slant), (brow - 35, 390), (brow - 50, 400 + eye), (45, 430 + eye + slant)],
        "black",
    )
    pen.line([(330, 418), (410, 422 + slant / 2)], "white", 11)
    both_sides([(45, 625), (jaw, 690), (jaw - 45, 810)], "#e4e4e4")
    for y in range(690, 790, chance.choice((28, 40))):
        pen.line([(468, y), (532, y)], "black", 11)
    return picture


def plan() -> Image.Image:
    picture = Image.new("RGB", (1500, 900), "white")
    pen, face = ImageDraw.Draw(picture), ImageFont.truetype(font_file("Rajdhani-Bold"), 80)
    pen.rectangle((0, 790, 1500, 900), "#d5e3ea")
    pen.line([(60, 330), (60, 50), (1440, 50), (1440, 730), (60, 730), (60, 470)], "#777777", 5)
    for row, letter in enumerate("ABC"):
        y = 170 + row * 220
        pen.line([(900, 390), (1030, y), (1150, y)], "black", 16, joint="curve")
        pen.ellipse((1150, y - 92, 1334, y + 92), "#d5e3ea", "black", 8)
        pen.text((1242, y), letter, "black", face, "mm")
    for number, room in (
        ("2", (620, 560, 720, 800)),
        ("4", (400, 110, 600, 230)),
        ("3", (400, 222, 900, 568)),
    ):
        pen.rectangle(room, "#f0f0f0", "black", 8)
        pen.text(((room[0] + room[2]) / 2, (room[1] + room[3]) / 2), number, "black", face, "mm")
    for pump in range(6):
        x, y = 490 + pump % 3 * 160, 295 + pump // 3 * 200
        pen.ellipse((x - 34, y - 34, x + 34, y + 34), outline="black", width=6)
    pen.text((70, 400), "1", "black", face, "mm")
    return picture


_HATS: dict[str, list[Points]] = {
    "cloche": [
        [(255, 520), (290, 280), (400, 175), (600, 175), (710, 280), (745, 520), (500, 405)]
    ],
    "cap": [
        [(280, 370), (250, 270), (400, 190), (640, 185), (750, 270), (720, 370)],
        [(290, 370), (710, 370), (640, 430), (360, 430)],
    ],
    "beret": [[(300, 390), (200, 330), (330, 195), (620, 165), (770, 260), (700, 350)]],
    "kepi": [
        [(300, 370), (330, 130), (670, 130), (700, 370)],
        [(290, 370), (710, 370), (650, 440), (350, 440)],
    ],
    "hood": [
        [
            (230, 860),
            (240, 330),
            (500, 120),
            (760, 330),
            (770, 860),
            (690, 760),
            (690, 400),
            (500, 320),
            (310, 400),
            (310, 760),
        ]
    ],
    "crest": [
        [(440, 330), (400, 90), (480, 170), (500, 40), (530, 170), (600, 90), (560, 330)],
        [(315, 470), (685, 470), (660, 560), (340, 560)],
    ],
    "horns": [
        [(340, 370), (190, 300), (170, 110), (270, 240), (420, 290)],
        [(660, 370), (810, 300), (830, 110), (730, 240), (580, 290)],
    ],
    "goggles": [
        [(295, 440), (705, 440), (690, 580), (530, 580), (500, 530), (470, 580), (310, 580)]
    ],
}


def cameo(hat: str) -> Image.Image:
    """A faceless bust, known by what it wears."""
    picture = Image.new("RGB", (1000, 1200), "white")
    pen = ImageDraw.Draw(picture)

    def shape(outline: Points, fill: str) -> None:
        pen.polygon(outline, fill)
        pen.line([*outline, *outline[:2]], "black", 13, joint="curve")

    shape([(40, 1230), (110, 1000), (380, 880), (620, 880), (890, 1000), (960, 1230)], "#b8b8b8")
    shape([(410, 720), (590, 720), (610, 890), (500, 1060), (390, 890)], "white")
    for side in (-1, 1):
        shape(
            [
                (500 + side * x, y)
                for x, y in ((115, 870), (220, 940), (130, 1090), (0, 1200), (0, 1060))
            ],
            "#e4e4e4",
        )
    pen.ellipse((305, 260, 695, 810), "white", "black", 13)
    for outline in _HATS[hat]:
        shape(outline, "#555555")
    return picture


def chart() -> Image.Image:
    picture = Image.new("RGB", (1500, 900), "#d5e3ea")
    pen, face = ImageDraw.Draw(picture), ImageFont.truetype(font_file("Rajdhani-Bold"), 64)
    coast = [
        (0, 420),
        (180, 330),
        (330, 400),
        (520, 250),
        (700, 330),
        (760, 210),
        (950, 180),
        (1180, 400),
        (1290, 380),
        (1330, 160),
        (1500, 90),
    ]
    pen.polygon([(0, 0), *coast, (1500, 0)], "white")
    pen.line(coast, "black", 8, joint="curve")
    pen.regular_polygon((1220, 330, 40), 3, fill="black")
    pen.text((1200, 230), "KERVOAL", "black", face, "mm")
    for wreck in range(3):
        x, y = 640 - wreck * 130, 470 + wreck * 150
        pen.line([(x - 25, y - 25), (x + 25, y + 25)], "black", 10)
        pen.line([(x - 25, y + 25), (x + 25, y - 25)], "black", 10)
        pen.text((x + 70, y), str(wreck + 1), "black", face, "mm")
    return picture
