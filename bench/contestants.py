"""Who is measured."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

from bench import cues, packages
from harness import ROOT


@dataclass(frozen=True, eq=False)
class Contestant:
    name: str
    label: str
    kind: Literal["frontdesk", "peer", "floor"]
    stack: str = ""  # names a peer's lock and module
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_frontdesk(self) -> bool:
        return self.kind == "frontdesk"

    @property
    def checkout(self) -> Path:
        """Where its prompts and data are."""
        return ROOT

    @property
    def package(self) -> Path:
        return packages.frontdesk("chat") if self.is_frontdesk else packages.peer(self.stack)

    @property
    def handler(self) -> str:
        return "chat_fn.app.handler" if self.is_frontdesk else f"peers.on_{self.stack}.handler"

    @property
    def question(self) -> cues.Cue:
        """A message that no reader takes."""
        return cues.QUESTION

    @property
    def reference(self) -> list[cues.Cue]:
        return cues.REFERENCE if self.is_frontdesk else cues.for_peers()

    def having(self, **variables: str) -> Self:
        return replace(self, variables={**self.variables, **variables})


FRONTDESK = Contestant("frontdesk", "Frontdesk", "frontdesk")
READERS_OFF = Contestant("readers-off", "Frontdesk, readers off", "frontdesk", "", {"FRONTDESK_READERS": "off"})
BARE = Contestant("bare", "Bare SDK (the floor)", "floor", "bare")
EVERYONE = [
    FRONTDESK,
    READERS_OFF,
    BARE,
    Contestant("strands", "Strands", "peer", "strands"),
    Contestant("openai-agents", "OpenAI Agents", "peer", "openai_agents"),
    Contestant("pydantic-ai", "Pydantic AI", "peer", "pydantic_ai"),
    Contestant("langgraph", "LangGraph", "peer", "langgraph"),
    Contestant("langgraph-lean", "LangGraph, lean saves", "peer", "langgraph", {"LEAN": "1"}),
]
