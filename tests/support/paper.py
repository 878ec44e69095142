"""Reading a PDF back."""

import pypdfium2

MM = 72 / 25.4


def pages_of(pdf):
    """The text of each page, with every kind of space as one plain space."""
    document = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def letters_of(page):
    text = page.get_textpage()
    letters = ((text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars()))
    return [(letter, box) for letter, box in letters if letter.strip()]


def assert_well_laid_out(pdf):
    """Nothing within 10 mm of an edge, no blank page, and no letter printed over another."""
    for page in pypdfium2.PdfDocument(pdf):
        width, height = page.get_size()
        for thing in page.get_objects():
            left, bottom, right, top = thing.get_bounds()
            assert min(left, bottom, width - right, height - top) >= 10 * MM
        letters = letters_of(page)
        assert len(letters) > 70, "a page with only its head and foot"
        cells = {}
        for letter, (left, bottom, right, top) in letters:
            x, y = (left + right) / 2, (bottom + top) / 2
            for other, (l2, b2, r2, t2) in cells.get((x // 40, y // 40), ()):
                if min(right - left, top - bottom) > 2.5:
                    assert not (l2 + 0.5 < x < r2 - 0.5 and b2 + 0.5 < y < t2 - 0.5), (
                        letter,
                        other,
                        x,
                        y,
                    )
            cells.setdefault((x // 40, y // 40), []).append((letter, (left, bottom, right, top)))
