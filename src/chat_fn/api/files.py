"""`POST /files`, and the PUT that follows it where there is no bucket."""

import unicodedata
from collections.abc import AsyncIterator
from typing import Literal
from urllib.parse import urljoin

from fastapi import FastAPI, HTTPException, Path, Request, Response
from pydantic import ConfigDict, Field, field_validator
from starlette.requests import ClientDisconnect

from chat_fn.adapters.folder import Folder
from chat_fn.api.problems import problem
from chat_fn.engine.files import MAX_BYTES
from chat_fn.engine.files.keeping import Files
from shared.wire import Wire

UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}  # Unicode's categories of controls, half characters and line breaks
# These marks change the direction of text, so that one file's name can be made to look like another.
REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class NewFile(Wire):
    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a body whose model is not built yet

    name: str = Field(min_length=1, max_length=255)
    size: int = Field(ge=0, strict=True, description=f"In bytes, and at most {MAX_BYTES}.")
    content_type: Literal["application/pdf", "image/png", "image/jpeg"]

    @field_validator("name")
    @classmethod
    def _as_one_plain_line(cls, name: str) -> str:
        return "".join(" " if _is_unseen(character) else character for character in name).strip() or "unnamed"


class Upload(Wire):
    file: str = Field(description="The id to give in a message's `files`, once the bytes are sent.")
    url: str = Field(description="Where to PUT the bytes, within 15 minutes.")
    headers: dict[str, str] = Field(description="To send with that PUT. It needs no Authorization.")


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) in UNPRINTABLE or unicodedata.bidirectional(character) in REORDERING


def add_routes(api: FastAPI, files: Files) -> None:
    @api.post("/files")
    async def add_file(request: Request, file: NewFile) -> Upload:
        """Get an id for a file, and the URL that takes its bytes."""
        if file.size > MAX_BYTES:
            raise HTTPException(413, f"size: {file.name} is larger than {MAX_BYTES // 2**20} MB.")
        file_id, target = await files.expect(file.name, file.size, file.content_type, request.state.owner)
        return Upload(file=file_id, url=urljoin(_own_origin(request), target.url), headers=target.headers)

    if isinstance(folder := files.shelf, Folder):

        @api.put("/uploads/{place}", include_in_schema=False)
        async def take_bytes(request: Request, place: str = Path(pattern="^[0-9a-f]{40}$")) -> Response:
            size = await files.expected_size(place)
            if size is None:
                return problem("forbidden", "This upload URL is unknown, or has expired. Ask /files for another.")
            if not await folder.write(place, _exactly(size, request)):
                return problem("already_uploaded", "This file has been uploaded, and cannot be replaced.")
            return Response()


def _own_origin(request: Request) -> str:
    """Behind a proxy that ends TLS, only the browser knows that it is using https."""
    secure = f"https://{request.url.netloc}"
    return secure if request.headers.get("origin") == secure else str(request.base_url)


async def _exactly(size: int, request: Request) -> AsyncIterator[bytes]:
    received = 0
    try:
        async for chunk in request.stream():
            received += len(chunk)
            if received > size:
                raise HTTPException(413, f"body: holds more than the {size:,} bytes that were declared.")
            yield chunk
    except ClientDisconnect:
        raise HTTPException(422, "body: broke off") from None
    if received < size:
        raise HTTPException(422, f"body: holds {received:,} bytes, and {size:,} were declared.")
