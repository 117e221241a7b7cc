"""Who is listening."""

from pydantic import BaseModel, ConfigDict, Field


class Interlocutor(BaseModel):
    """Changes the wording of replies, and never which rows they give."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    age: int | None = Field(default=None, ge=0, le=130)
    gender: str | None = None
