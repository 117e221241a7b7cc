"""What the agent needs of a conversation store."""

from typing import Annotated, Protocol, TypeAlias, runtime_checkable

from pydantic import Field

Seconds: TypeAlias = Annotated[float, Field(gt=0, le=1e9)]
DAY = 86_400.0


@runtime_checkable
class ConversationStore(Protocol):
    """Text under keys. An entry expires some time after it was last written. A failure is an `UnavailableError`."""

    async def load(self, key: str) -> str | None: ...

    async def swap(self, key: str, old: str | None, new: str) -> bool:
        """Write `new` if the key still holds `old`, as one atomic step, and say whether it did. None is no entry."""
        ...

    async def delete(self, key: str) -> None: ...
