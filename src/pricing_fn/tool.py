"""The `search_hotels` tool: its description, and the answer to a call."""

import json
from typing import Any

from mcp_types import Tool, ToolAnnotations
from pydantic import ValidationError

from pricing_fn.catalogue import Catalogue, InvalidSearch
from shared.brand import Brand
from shared.faults import explain
from shared.pricing import TOOL, Results, Search

SAMPLE_HOTELS = 100  # enough to tell the size of a larger page without building it


def describe(brand: Brand) -> Tool:
    arguments = Search.model_json_schema()
    if brand.amenities:
        arguments["properties"]["amenities"]["items"]["enum"] = list(brand.amenities)
        arguments["properties"]["anyAmenities"]["items"]["items"]["enum"] = list(brand.amenities)
    arguments["properties"]["roomTypes"]["items"]["enum"] = list(brand.room_types)
    return Tool(
        name=TOOL,
        title="Search hotels",
        description=(
            f"Price a stay at {brand.name} around {brand.area.name}, in {brand.currency.code}. Gives each "
            "matching hotel at its cheapest fitting room type, with one price a night. When nothing matches, "
            "`relaxations` says how many hotels each dropped criterion would give. `restrictions` names the "
            "rooms that a closed night or a minimum stay ruled out."
        ),
        input_schema=arguments,
        output_schema=Results.model_json_schema(mode="serialization"),
        annotations=ToolAnnotations(
            read_only_hint=True, idempotent_hint=True, destructive_hint=False, open_world_hint=False
        ),
    )


def answer(catalogue: Catalogue, arguments: dict[str, Any], max_bytes: int | None) -> Results:
    search = _parse(arguments)
    if max_bytes is None:
        return catalogue.search(search)
    limit = min(search.limit or SAMPLE_HOTELS, SAMPLE_HOTELS)
    results = catalogue.search(search.model_copy(update={"limit": limit}))
    wanted = min(search.limit or results.matches, results.matches - search.offset)
    if len(results.hotels) < wanted:
        _check_size(results, wanted, max_bytes)
        results = catalogue.search(search)
        _check_size(results, wanted, max_bytes)
    return results


def _parse(arguments: dict[str, Any]) -> Search:
    try:
        # Strictly, so that true is not a distance and 0 is not a date.
        return Search.model_validate_json(json.dumps(arguments), strict=True, by_name=False)
    except ValidationError as error:
        raise InvalidSearch(explain(error, most=10, joint="\n")) from error


def _check_size(sample: Results, wanted: int, max_bytes: int) -> None:
    # The result travels twice, as JSON and as text, in a body that Lambda's reply quotes once more.
    text = sample.model_dump_json()
    size = len(json.dumps(json.dumps([json.loads(text), text], separators=(",", ":"))))
    room_for = max_bytes * len(sample.hotels) // size
    if wanted > room_for:
        raise InvalidSearch(
            f"limit: {wanted} hotels do not fit in one response. "
            f"Set limit to {room_for // 2} or less, and page with offset."
        )
