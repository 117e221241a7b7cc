import os
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

from felicity.agent import Agent

os.environ["OMP_NUM_THREADS"] = "1"  # on a busy machine, torch's threads spin for minutes waiting on each other
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def restaurants():
    return Path(__file__).parent / "data" / "restaurants.csv"


@pytest.fixture(scope="session")
def plain_stages():
    """The twins of the learned stages, which load no model."""
    return {"detector": "lexical", "mapper": "template", "filler": "lookup", "style": "none"}


@pytest.fixture
async def say(restaurants):
    """Talks to an agent with the default stages, and gives the reply to the last utterance."""
    async with Agent.from_table(restaurants, clock=lambda: datetime(2023, 3, 31, 12)) as agent:

        async def say(*utterances):
            return [await agent.respond(utterance, conversation="one") for utterance in utterances][-1]

        say.agent = agent
        yield say
