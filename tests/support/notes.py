"""Markdown, Word and zip files as GMs' programs save them, and bringing them in."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from cyborg_gui.core.language import local
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import load_game
from cyborg_gui.story.records import Mission, NotebookEntry

MISSION = """\
# Le phare éteint

Le gardien a menti.

## Le quai

> La brume colle aux **amarres**.
> Personne ne parle.

Maud Kerbrat attend. Elle connaît [[La Criée]].

> [!warning] Piège
> La passerelle cède.

```
## pas une scène
> ni une citation
```

## PNJ notables

**Maud Kerbrat :** Pilote du port.

Elle boit.

- **Dettes** : trois mois

**Yann Le Goff**: Gardien.

## Lieux

### La lanterne

Cent marches.

#### La rampe

Sciée.

## Secrets et indices

1. **Le registre** : deux pages manquent.
2. Une botte sent le mazout.

## La tempête

Tout finit ici.
"""


def png(colour="red"):
    content = io.BytesIO()
    Image.new("RGB", (12, 8), colour).save(content, "PNG")
    return content.getvalue()


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def unzipped(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def docx(path, paragraphs):
    """Each paragraph is the name of its style, and its words."""
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    styles = list(dict.fromkeys(style for style, _words in paragraphs))
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="s{styles.index(style)}"/></w:pPr>'
        f"<w:r><w:t>{words}</w:t></w:r></w:p>"
        for style, words in paragraphs
    )
    declared = "".join(
        f'<w:style w:type="paragraph" w:styleId="s{n}"><w:name w:val="{style}"/></w:style>'
        for n, style in enumerate(styles)
    )
    parts = {
        "word/document.xml": f"<w:document {space}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {space}>{declared}</w:styles>",
    }
    return zipped(path, parts)


def planned(campaign, *sources):
    return plan_import(campaign, load_game(campaign.info.game), sources)


def bring(campaign, *sources, decision=None):
    plan = planned(campaign, *sources)
    for item in plan.items:
        item.decision = decision
    assert not plan.undecided()
    plan.apply()
    return plan


def adds_nothing(campaign, *sources):
    items = planned(campaign, *sources).items
    return bool(items) and all(item.identical for item in items)


def entries(campaign):
    return {local(entry.name): entry for entry in campaign.all(NotebookEntry)}


def last_mission(campaign):
    return campaign.all(Mission)[-1]
