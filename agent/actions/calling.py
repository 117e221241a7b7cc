"""Calls an action that the user has confirmed."""

import asyncio
import inspect
import logging
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from felicity.agent.actions import remarks
from felicity.agent.actions.action import Action, RefusalError
from felicity.agent.actions.slots import SUPPLIED
from felicity.agent.reply import Remark
from felicity.kb.schema import Row, Scope, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Call:
    action: Action
    arguments: Mapping[str, object]
    reference: str
    scope: Scope
    rows: Sequence[tuple[Table, Row]]

    async def run(self, conversation: str | None) -> Remark:
        """What to tell the user, however it ends."""
        action = self.action
        supplied = zip(SUPPLIED, (self.reference, conversation, dict(self.scope)), strict=True)
        wanted = {name: value for name, value in supplied if name in inspect.signature(action.function).parameters}
        try:
            async with asyncio.timeout(action.timeout):
                said = await action.function(**self.arguments, **wanted)
        except RefusalError as refusal:
            return remarks.refused(str(refusal))
        except TimeoutError:
            logger.error("The action %s (%s) timed out, and may have taken effect.", action.name, self.reference)
            return remarks.uncertain(action, self.reference)
        except Exception as error:  # its message may quote the user, so only its type and place are logged
            frames = "".join(traceback.format_tb(error.__traceback__)[1:])
            logger.error("The action %s (%s) raised %s.\n%s", action.name, self.reference, type(error).__name__, frames)
            return remarks.failed(action)
        return replace(remarks.done(said), rows=self.rows)
