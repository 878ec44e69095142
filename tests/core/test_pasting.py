"""What word processors, browsers and code editors put on the clipboard, as Markdown."""

import base64
import random
from html import escape

import pytest

from cyborg_gui.core.markdown.from_html import markdown_from_html
from cyborg_gui.core.markdown.model import plain_text, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.pasting import Paste

WORD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta charset=utf-8>
<!--[if gte mso 9]><xml><o:OfficeDocumentSettings/></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm} --></style></head><body><!--StartFragment-->
<h2><span lang=FR>Le quai<o:p></o:p></span></h2>
<p class=MsoNormal>Une <b style='mso-bidi-font-weight:normal'>grue </b>grince
<i>encore</i>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraphCxSpFirst style='text-indent:-18pt;mso-list:l0 level1 lfo1'>
<![if !supportLists]><span><span style='mso-list:Ignore'>1.<span>&nbsp;&nbsp; </span></span></span>
<![endif]>Monter</p>
<p class=MsoListParagraphCxSpMiddle style='mso-list:l0 level2 lfo1'><![if !supportLists]>
<span style='mso-list:Ignore'>o<span>&nbsp; </span></span><![endif]>sans bruit</p>
<p class=MsoListParagraphCxSpLast style='mso-list:l0 level1 lfo1'><![if !supportLists]>
<span style='mso-list:Ignore'>2.<span>&nbsp; </span></span><![endif]>Sauter</p>
<p class=MsoQuote>Qui va là ?</p>
<table class=MsoTableGrid><tr><td><p><b>Nom</b></p></td><td><p><b>Rôle</b></p></td></tr>
<tr><td><p>Gus</p></td><td><p>indic</p><p>docker</p></td></tr></table>
<!--EndFragment--></body></html>"""
GOOGLE_DOCS = """<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">
<h2><span style="font-weight:400;white-space:pre;white-space:pre-wrap;">Le quai</span></h2>
<p><span style="font-weight:400">Une </span><span style="font-weight:700">gr</span><span
style="font-weight:700;color:red">ue</span><span style="font-weight:400"> grince </span><span
style="font-weight:400;font-style:italic">encore</span><span style="font-weight:400">.</span></p>
<br><ol><li aria-level="1" style="white-space:pre;"><p><span>Monter</span></p></li>
<ul><li aria-level="2"><p><span>sans bruit</span></p></li></ul><li><p><span>Sauter</span></p></li>
</ol><blockquote><p>Qui va là ?</p></blockquote>
<div><table><colgroup><col><col></colgroup><tbody><tr><td><p>Nom</p></td><td><p>Rôle</p></td></tr>
<tr><td><p>Gus</p></td><td><p>indic<br>docker</p></td></tr></tbody></table></div></b>"""
LOOSE_PAGE = """<title>Page</title><script>alert("<p>")</script><H2>Le quai</H2>
<p>Une <strong>grue</strong> grince <em>encore</em>.<span style="display: none">modifier</span>
<ol><li>Monter<ul><li>sans bruit</ul><li>Sauter</ol><blockquote>Qui va là ?</blockquote>
<table><thead><tr><th>Nom<th>Rôle<tbody><tr><td>Gus<td>indic docker</table>"""
QUAY = """## Le quai

Une **grue** grince *encore*.

1. Monter
   - sans bruit
2. Sauter

> Qui va là ?

| Nom | Rôle |
| --- | --- |
| Gus | indic docker |"""
PICTURE_ID = "0123456789abcdef01234567"


def pasted(text, html):
    return Paste(text, html).markdown(lambda _content: PICTURE_ID)


@pytest.mark.parametrize("html", [WORD, GOOGLE_DOCS, LOOSE_PAGE], ids=["Word", "Docs", "page"])
def test_a_paste_keeps_headings_bold_lists_quotes_and_tables(html):
    assert pasted("Le quai\nUne grue grince encore.", html) == QUAY


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<a href="https://x.org/a_(b)">ici</a>', "[ici](https://x.org/a_%28b%29)"),
        ('<a href="javascript:go()">ici</a> <a href="#top">là</a>', "ici là"),
        ("<b>Note :</b>vite", "**Note** :vite"),
        ("<b>a <i>b</i></b><i> c</i>", "**a *b*** *c*"),
        ("Voir [[Le_quai]], 2 * 3 et nom_de_code", "Voir [[Le_quai]], 2 * 3 et nom_de_code"),
        ("<table><tr><td><p>Un</p><p>Deux</p></td></tr></table>", "Un\n\nDeux"),
        ('<ol start="4"><li>a<br>b</li></ol>', "4. a\n   b"),
        ("<pre>a\n  *b*</pre>", "```\na\n  *b*\n```"),
        ('<img src="file:///plan.png" alt="Le plan">', "Le plan"),
        ("<div>" * 3000 + "au fond", "au fond"),
        (
            "<table><tr><td colspan=2>a|b<tr><td rowspan=2>c<td>d<tr><td>e</table>",
            "| a\\|b |  |\n| --- | --- |\n| c | d |\n|  | e |",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_html_as_markdown(html, markdown):
    assert markdown_from_html(html) == markdown


def test_words_that_look_like_markup_are_read_back_as_they_were():
    chance = random.Random(1)
    pieces = [*"*_`\\#>-+|[]()!<&~=.: ", "1", "a", "é", "amp;", "http:", "**", "  "]
    for _case in range(1500):
        words = " ".join("".join(chance.choices(pieces, k=chance.randint(1, 7))).split())
        if "[[" not in words:
            assert plain_text(parse(markdown_from_html(escape(words)))) == words


def test_styles_are_read_back_on_the_same_words():
    chance = random.Random(1)
    for _case in range(300):
        words = [
            (word, chance.random() < 0.5, chance.random() < 0.5)
            for word in chance.choices(["un", "l’eau", "«non»", "vite,", "2*3"], k=4)
        ]
        html = "".join(
            f"<span style='{'font-weight:700;' * bold}{'font-style:italic' * italic}'>"
            f"{word} </span>"
            for word, bold, italic in words
        )
        runs = runs_in(parse(markdown_from_html(html)))
        letters = [(c, run.bold, run.italic) for run in runs for c in run.text if c != " "]
        assert letters == [(c, bold, italic) for word, bold, italic in words for c in word], html


def test_an_embedded_picture_is_kept_and_one_on_the_web_is_only_named():
    kept = []
    html = f'<img src="data:image/png;base64,{base64.b64encode(b"PNG").decode()}">'
    html += '<p><img src="https://x.org/plan.png" alt="Plan"></p>'
    markdown = markdown_from_html(html, lambda content: kept.append(content) or PICTURE_ID)
    assert kept == [b"PNG"] and Paste("", html).pictures_left_behind == 1
    assert markdown == f"![](pictures/{PICTURE_ID}.jpg)\n\n![Plan](https://x.org/plan.png)"


def test_markdown_from_a_code_editor_or_from_obsidian_arrives_as_it_is():
    source = QUAY.replace("**grue**", "__grue__ de [[Gus]]") + "\n"
    lines = "".join(f"<div><span>{escape(line)}</span></div>" for line in source.split("\n"))
    for html in ("", f'<div style="white-space: pre;">{lines}</div>', lines, LOOSE_PAGE):
        assert pasted(source, html) == source


def test_a_page_that_quotes_markup_is_still_converted():
    html = "<h2>Aide</h2><p>Voir [[Gus]]</p><pre># titre</pre>"
    assert pasted("Aide\nVoir [[Gus]]\n# titre", html).startswith("## Aide\n\nVoir [[Gus]]\n\n```")


def test_a_few_words_keep_their_spaces():
    assert pasted(" la grue ", "<span> la grue </span>") == " la grue "
