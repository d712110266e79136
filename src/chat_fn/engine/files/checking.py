"""What a file really is, by its bytes."""

from chat_fn.engine.files import JPEG, PDF, PNG, BadFile, Document
from chat_fn.engine.model import Attachment

PDF_HEADER_WITHIN = 1024  # readers allow other bytes ahead of it


def checked(name: str, data: bytes, max_pages: int) -> Document:
    """Raises BadFile. Each library is imported only for a file of its kind."""
    media_type = _media_type(name, data)
    if media_type == PDF:
        from chat_fn.engine.files.pdf import read_pages

        texts, has_pictures, has_artwork = read_pages(name, data, max_pages)
        return Document(name, PDF, data, Attachment(name, PDF, data), texts, has_pictures, has_artwork)
    from chat_fn.engine.files.images import fitted

    return Document(name, media_type, data, fitted(Attachment(name, media_type, data)))


def _media_type(name: str, data: bytes) -> str:
    if not data:
        raise BadFile(name, "is empty")
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return PNG
    if data.startswith(b"\xff\xd8\xff"):
        return JPEG
    if b"%PDF-" in data[:PDF_HEADER_WITHIN]:
        return PDF
    raise BadFile(name, "is not a PDF, PNG or JPEG file")
