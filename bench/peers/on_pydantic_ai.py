"""Pydantic AI, with its history in one item."""

from pydantic_ai import Agent, ModelMessagesTypeAdapter

from peers import table
from peers.hotel import INSTRUCTIONS, MODEL, TOOLS
from peers.web import create_handler

agent = Agent(f"openai-responses:{MODEL}", instructions=INSTRUCTIONS, tools=TOOLS)


async def answer(session: str, message: str) -> str:
    history = ModelMessagesTypeAdapter.validate_json(table.load(session))
    result = await agent.run(message, message_history=history)
    table.save(session, result.all_messages_json().decode())
    return str(result.output)


handler = create_handler(answer)
