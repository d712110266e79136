"""The floor: a tool loop on the openai SDK alone."""

import json
from typing import Any

from openai import OpenAI
from pydantic import TypeAdapter

from peers import table
from peers.hotel import INSTRUCTIONS, MODEL, TOOLS
from peers.web import create_handler

client = OpenAI()
tools = {tool.__name__: TypeAdapter[str](tool) for tool in TOOLS}  # validating the arguments calls the tool
schemas: list[Any] = [
    {"type": "function", "name": name, "description": tool.__doc__, "parameters": adapter.json_schema()}
    for tool, (name, adapter) in zip(TOOLS, tools.items(), strict=True)
]


async def answer(session: str, message: str) -> str:
    items = [*json.loads(table.load(session)), {"role": "user", "content": message}]
    while True:
        response = client.responses.create(
            model=MODEL, instructions=INSTRUCTIONS, input=items, tools=schemas, store=False
        )
        items += [item.to_dict(exclude_none=True) for item in response.output]
        if not (calls := [item for item in response.output if item.type == "function_call"]):
            table.save(session, json.dumps(items))
            return response.output_text
        for call in calls:
            output = tools[call.name].validate_json(call.arguments)
            items.append({"type": "function_call_output", "call_id": call.call_id, "output": output})


handler = create_handler(answer)
