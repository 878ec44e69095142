"""The characters' data, carried inside their PDF. reportlab cannot attach a file; pypdf can."""

import io
import logging

from pypdf import PdfReader, PdfWriter

from cyborg_gui.core.language import _
from cyborg_gui.exchange.files import refusal

ATTACHMENT = "cyborg-gm.json"

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # A bad file gets one message: ours.


def attach(pdf: bytes, data: bytes) -> bytes:
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.add_attachment(ATTACHMENT, data)
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def attachment(pdf: bytes, source: str) -> bytes:
    """The JSON that ``attach`` put in it. ``source`` names the file in a refusal."""
    try:
        found = PdfReader(io.BytesIO(pdf)).attachments.get(ATTACHMENT)
    except Exception as error:  # pypdf raises errors of every kind on a broken file.
        raise refusal(source, "", _("the PDF is damaged or locked")) from error
    if not found:
        raise refusal(
            source, "", _("this PDF carries no character; only sheets saved by Cyborg GM do")
        )
    return found[0]
