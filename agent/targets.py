"""Makes an agent from a command's TARGET."""

from pathlib import Path

from felicity.agent.agent import Agent
from felicity.agent.config import load_config

EXAMPLE_TABLE = Path(__file__).with_name("bakeries.csv")


def load_target(target: Path | None, default_store: dict[str, object] | None = None) -> Agent:
    """`target` is a config file or a table file. None is the bundled example."""
    if target and target.suffix.lower() in (".yaml", ".yml"):
        config = load_config(target)
        return Agent.from_config(config.model_copy(update={"store": config.store or default_store}))
    return Agent.from_table(target or EXAMPLE_TABLE, store=default_store)
