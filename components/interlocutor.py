"""Who is listening."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Interlocutor(BaseModel):
    """Changes the wording of replies, and never which rows they give."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    age: Annotated[int, Field(ge=0, le=130)] | Literal["child", "young", "middle-aged", "elderly"] | None = None
    gender: str | None = None
