"""What a config may say under `train`."""

from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class StageSettings(_Strict):
    """What is left out is chosen by how many examples there are."""

    steps: int | None = Field(None, ge=1)
    batch_size: int = Field(32, ge=1)
    learning_rate: float | None = Field(None, gt=0, lt=1)
    conditions: list[str | dict[str, Any]] = []  # each is "module:Class", alone or as the `type` among its options


class Shape(_Strict):
    width: int = Field(128, ge=8, le=1024)
    encoder_blocks: int = Field(1, ge=1, le=12)
    decoder_blocks: int = Field(2, ge=1, le=12)
    dropout: float = Field(0.1, ge=0, lt=1)

    @model_validator(mode="after")
    def _suits_four_heads(self) -> "Shape":
        if self.width % 4:
            raise ValueError("give a width that is a multiple of 4")
        return self


class MapperSettings(StageSettings):
    shape: Shape | None = None  # a new network of this shape, in place of the base weights
    members: int = Field(1, ge=1, le=16)  # with a free builder: how many networks to train and average


class TrainSettings(_Strict):
    words: list[str] = []  # names that replies may use as plain wording
    entities: dict[str, str] = {}  # the column that each name in the markup stands for
    today: date | None = None  # the day on which the dialogues were held
    detector: StageSettings = StageSettings()
    mapper: MapperSettings = MapperSettings()
    filler: StageSettings = StageSettings()
    stylist: StageSettings = StageSettings()
