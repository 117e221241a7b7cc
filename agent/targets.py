"""Makes an agent from a command's TARGET."""

from pathlib import Path

from felicity.agent.agent import Agent
from felicity.agent.config import Config, load_config
from felicity.kb.settings import TableSettings

EXAMPLE_TABLE = Path(__file__).with_name("bakeries.csv")


def target_config(target: Path) -> Config:
    if target.suffix.lower() in (".yaml", ".yml"):
        return load_config(target)
    return Config(tables={target.stem: TableSettings(source=target)})


def load_target(target: Path | None, default_store: dict[str, object] | None = None) -> Agent:
    """`target` is a config file or a table file. None is the bundled example."""
    config = target_config(target or EXAMPLE_TABLE)
    return Agent.from_config(config.model_copy(update={"store": config.store or default_store}))
