"""Makes an agent from a command's TARGET."""

from pathlib import Path

from felicity.agent.agent import Agent

EXAMPLE_TABLE = Path(__file__).with_name("bakeries.csv")


def load_target(target: Path | None) -> Agent:
    """`target` is a config file or a table file. None is the bundled example."""
    if target and target.suffix.lower() in (".yaml", ".yml"):
        return Agent.from_config(target)
    return Agent.from_table(target or EXAMPLE_TABLE)
