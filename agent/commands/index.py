"""`felicity index`: load a config's tables into Elasticsearch."""

import asyncio
from argparse import Namespace
from functools import partial

from rich.console import Console
from rich.progress import Progress, TaskID

from felicity.agent.config import load_config
from felicity.kb.errors import UsageError
from felicity.kb.protocol import IndexingKnowledgeBase


def _advance(bars: Progress, task: TaskID, done: int, total: int) -> None:
    bars.update(task, completed=done, total=total)


def run(arguments: Namespace) -> int:
    config = load_config(arguments.config)
    kb = config.stage("kb")
    if not isinstance(kb, IndexingKnowledgeBase):
        raise UsageError(
            f"{arguments.config} needs no indexing. For a server, add kb: {{type: elasticsearch, url: ...}}."
        )
    names = [name for name, table in config.tables.items() if table.source is not None]
    if not names:
        raise UsageError(f"No table in {arguments.config} has a source, so there is nothing to load.")
    console = Console(stderr=True)
    for name in names:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
            count = asyncio.run(kb.index(name, partial(_advance, bars, bars.add_task("Loading", total=None))))
        print(f"{name}: now serving {count:,} rows.")
    return 0
