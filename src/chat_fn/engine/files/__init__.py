"""Files that users send. Only a flow that takes them imports this. docs/files.md is its manual."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import ConfigDict

from chat_fn.engine.errors import Refusal
from chat_fn.engine.model import Attachment
from shared.wire import Wire

PDF, PNG, JPEG = "application/pdf", "image/png", "image/jpeg"
MAX_BYTES = 20 * 1024 * 1024
DAMAGED, TOO_COMPLEX = "is damaged, and cannot be opened", "is too complex to read"


class File(Wire):
    """A reference, small enough for a job's argument or for state. `read_file` gives its contents."""

    model_config = ConfigDict(frozen=True)

    id: str
    name: str  # the user's own words
    size: int
    expires: int  # epoch seconds


@dataclass(frozen=True)
class Document:
    """A file whose bytes have been checked."""

    name: str
    media_type: str  # by its bytes, whatever the sender called it
    data: bytes = field(repr=False)  # as sent
    attachment: Attachment  # as a model is shown it: an image is upright, and reduced
    page_texts: Sequence[str] = field(default=("",), repr=False)  # a PDF's own. A scan or an image has none
    has_pictures: bool = False  # among a PDF's text. A logo at the head or the foot of a page does not count
    has_artwork: bool = False  # any picture or drawing on a page with text, even a logo. Rules and boxes are none

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, self.page_texts))

    @property
    def pages(self) -> int:
        return len(self.page_texts)


class BadFile(Refusal):
    """A file cannot be used, and trying again will not help."""

    code = "bad_file"

    def __init__(self, name: str, reason: str) -> None:
        self.name, self.reason = name, reason  # such as "is empty"
        self.detail = f"{name} {reason}."
        super().__init__(self.detail)
