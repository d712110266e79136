"""LangGraph with DynamoDBSaver: as it comes, or with LEAN set, saving once a turn and compressed."""

import os
from typing import Any

from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph_checkpoint_aws import DynamoDBSaver

from peers import table
from peers.hotel import INSTRUCTIONS, MODEL, TOOLS
from peers.web import create_handler

LEAN = "LEAN" in os.environ

model = ChatOpenAI(model=MODEL, use_responses_api=True, store=False).bind_tools(TOOLS)


def ask(state: MessagesState) -> dict[str, Any]:
    return {"messages": [model.invoke([("system", INSTRUCTIONS), *state["messages"]])]}


graph = (
    StateGraph(MessagesState)
    .add_node("model", ask)
    .add_node("tools", ToolNode(TOOLS))
    .add_edge(START, "model")
    .add_conditional_edges("model", tools_condition)
    .add_edge("tools", "model")
    .compile(DynamoDBSaver(table.NAME, enable_checkpoint_compression=LEAN))
)


async def answer(session: str, message: str) -> str:
    thread = {"configurable": {"thread_id": session}}
    state = graph.invoke({"messages": [("user", message)]}, thread, durability="exit" if LEAN else None)
    return str(state["messages"][-1].text)


handler = create_handler(answer)
