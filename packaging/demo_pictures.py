"""The demo's pictures, drawn in line: a helmet for each cyborg, and the plan of the station."""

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
