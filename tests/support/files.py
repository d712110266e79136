"""Files to send, and a flow that says what it finds in each."""

import zlib
from io import BytesIO

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from chat_fn.engine import Direct, Flow, Step, direct
from chat_fn.engine.files import BadFile


def pdf(*lines, pages=1, password=None, content=None):
    """An empty password gives a file that anyone may open, and only its owner change."""
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = {NameObject("/F1"): DictionaryObject({NameObject(key): NameObject(it) for key, it in font.items()})}
    shown = "".join(f"BT /F1 12 Tf 50 {750 - 20 * row} Td ({line}) Tj ET\n" for row, line in enumerate(lines))
    writer = PdfWriter()
    for _ in range(pages):
        page = writer.add_blank_page(612, 792)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject(fonts)})
        stream = StreamObject()
        stream[NameObject("/Filter")] = NameObject("/FlateDecode")
        stream.set_data(zlib.compress(content or shown.encode()))
        page[NameObject("/Contents")] = writer._add_object(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(saved := BytesIO())
    return saved.getvalue()


def saved_as(image, format, **options):
    image.save(saved := BytesIO(), format, **options)
    return saved.getvalue()


def picture(format="PNG", size=(40, 30)):
    return saved_as(Image.new("RGB", size, "teal"), format)


class Inbox(Step):
    def prompt(self, turn):
        return "Ask for files."

    def pending_question(self, turn):
        return direct("Send me files.")

    async def on_files(self, turn) -> Direct:
        return direct("\n".join([await described(turn, file) for file in turn.files]))

    async def without_model(self, turn) -> Direct:
        return turn.aside()


async def described(turn, file):
    try:
        document = await turn.read_file(file, max_pages=5)
    except BadFile as bad:
        return str(bad)
    return f"{file.name}: {document.media_type} {document.text}".strip()


class Post(Flow):
    """Send me documents, and I'll say what they are."""

    name = "post"
    steps = (Inbox,)
    takes_files = True


class Closed(Inbox):
    on_files = Step.on_files


class Plain(Flow):
    name, steps = "plain", (Closed,)
