"""Strands Agents, with its history in one item. An agent holds one conversation, so each turn makes one."""

import json

from openai import AsyncOpenAI
from strands import Agent, tool
from strands.models.openai_responses import OpenAIResponsesModel

from peers import table
from peers.hotel import INSTRUCTIONS, MODEL, TOOLS
from peers.web import create_handler

model = OpenAIResponsesModel(client=AsyncOpenAI(), model_id=MODEL)  # or each call would build a client
tools = [tool(function) for function in TOOLS]


async def answer(session: str, message: str) -> str:
    history = json.loads(table.load(session))
    agent = Agent(model, history, tools, system_prompt=INSTRUCTIONS, callback_handler=None)
    result = await agent.invoke_async(message)
    table.save(session, json.dumps(agent.messages))
    return str(result)


handler = create_handler(answer)
