"""The characters' data, carried inside their PDF. reportlab cannot attach a file; pypdf can."""

import io
import logging

from pypdf import PdfReader, PdfWriter, apply_configuration

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import waiting_for
from cyborg_gui.exchange.files import MOST_BYTES, refusal

ATTACHMENT = "cyborg-gm.json"

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # A bad file gets one message: ours.


def attach(pdf: bytes, data: bytes) -> bytes:
    return waiting_for(lambda: _attached(pdf, data))


def _attached(pdf: bytes, data: bytes) -> bytes:
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    writer.add_attachment(ATTACHMENT, data)
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def attachment(pdf: bytes, source: str) -> bytes:
    """The JSON that ``attach`` put in it. ``source`` names the file in a refusal."""
    try:
        found = waiting_for(lambda: _attachments(pdf))
    except Exception as error:  # pypdf raises errors of every kind on a broken file.
        raise refusal(source, "", _("the PDF is damaged or locked")) from error
    if not found:
        raise refusal(
            source, "", _("this PDF carries no character; only sheets saved by Cyborg GM do")
        )
    return found[0]


def _attachments(pdf: bytes) -> list[bytes] | None:
    # pypdf stops at 75 MB by default, which many portraits can pass.
    with apply_configuration(
        maximum_declared_stream_length=MOST_BYTES,
        zlib_maximum_output_length=MOST_BYTES,
        stream_decoding_work_maximum_length=2 * MOST_BYTES,
        embedded_files_maximum_output_length=MOST_BYTES,
    ):
        return PdfReader(io.BytesIO(pdf)).attachments.get(ATTACHMENT)
