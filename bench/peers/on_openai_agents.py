"""The OpenAI Agents SDK, with its history in one item."""

import json

from agents import Agent, ModelSettings, Runner, function_tool, set_tracing_disabled

from peers import table
from peers.hotel import INSTRUCTIONS, MODEL, TOOLS
from peers.web import create_handler

set_tracing_disabled(True)
agent = Agent(
    name="Front desk",
    instructions=INSTRUCTIONS,
    model=MODEL,
    model_settings=ModelSettings(store=False),
    tools=[function_tool(tool) for tool in TOOLS],
)


async def answer(session: str, message: str) -> str:
    result = await Runner.run(agent, [*json.loads(table.load(session)), {"role": "user", "content": message}])
    table.save(session, json.dumps(result.to_input_list()))
    return str(result.final_output)


handler = create_handler(answer)
