"""Who is listening."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

Age: TypeAlias = Annotated[int, Field(ge=0, le=130)] | Literal["child", "young", "middle-aged", "elderly"]


class Interlocutor(BaseModel):
    """Changes the wording of replies, and never which rows they give."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    age: Age | None = None
    gender: str | None = None
