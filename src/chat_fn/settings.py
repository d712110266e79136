"""The environment, read once and validated. docs/api.md describes each variable."""

import os
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from chat_fn.engine.schema import explain

GATEWAY_TURN_SECONDS = 22  # API Gateway cuts off at 30 s, and a cold start and the commit need the rest

Commas = BeforeValidator(lambda text: [part.strip().rstrip("/") for part in text.split(",") if part.strip()])
Moment = BeforeValidator(datetime.fromisoformat)
Origin = Annotated[str, StringConstraints(pattern=r"^https?://[a-z0-9.-]+(:\d+)?$")]


class SettingsError(Exception):
    """The environment cannot be used. The message names the variable."""


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: f"FRONTDESK_{name.upper()}", frozen=True)

    openai_key: str | None = Field(None, alias="OPENAI_API_KEY", repr=False)
    openai_url: str | None = Field(None, alias="OPENAI_BASE_URL")
    openai_secret: str | None = None
    model: str | None = None
    strong_model: str | None = None
    strict_tools: Literal["on", "off"] = "on"
    readers: Literal["on", "off"] = "on"
    turn_seconds: float = Field(GATEWAY_TURN_SECONDS, gt=0, allow_inf_nan=False)
    session_tokens: int = Field(2_000_000, gt=0)
    table: str | None = None
    pricing_url: str | None = None
    pricing_seconds: float = Field(8, gt=0, allow_inf_nan=False)
    access: Literal["key", "jwt", "public"] = "key"
    access_key: str | None = Field(None, repr=False)
    access_key_secret: str | None = None
    origins: Annotated[list[Origin], Commas] = []
    flows: Annotated[list[str], Commas] = []
    daily_bookings: int = Field(500, ge=0)
    daily_tokens: int = Field(2_000_000, ge=0)
    current_date: Annotated[datetime | None, Moment] = Field(None, alias="HOTEL_FLOW_CURRENT_DATE")

    @classmethod
    def read(cls, defaults: Mapping[str, str] | None = None, environ: Mapping[str, str] = os.environ) -> Self:
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        try:
            return cls.model_validate({**(defaults or {}), **given})
        except ValidationError as error:
            raise SettingsError(explain(error)) from None

    @property
    def has_model(self) -> bool:
        return bool(self.openai_key or self.openai_url or self.openai_secret)
