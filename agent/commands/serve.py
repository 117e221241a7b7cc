"""`felicity serve`: the HTTP server, with defaults that are safe for its address."""

import os
from argparse import Namespace
from dataclasses import fields
from ipaddress import ip_address
from pathlib import Path

from felicity.agent.conversations import digest
from felicity.agent.plugins import imported
from felicity.agent.server import Limits, create_app
from felicity.agent.server.listening import bound, serve
from felicity.agent.stores.memory import MemoryStore
from felicity.agent.targets import EXAMPLE_TABLE, load_target
from felicity.kb.errors import UsageError

TOKEN_VARIABLE = "FELICITY_TOKEN"


def _default_store(target: Path) -> dict[str, object]:
    states = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    return {"type": "sqlite", "path": states / "felicity" / f"{target.stem}-{digest(str(target.resolve()))[:8]}.db"}


def run(arguments: Namespace) -> int:
    token = os.environ.get(TOKEN_VARIABLE) if arguments.token is None else arguments.token
    with bound(arguments.host, arguments.port) as listener:
        address, trusts_callers = listener.getsockname()[0], not (token or arguments.public)
        if trusts_callers and not ip_address(address).is_loopback:
            raise UsageError(f"Others can reach {arguments.host}. Set {TOKEN_VARIABLE}, or pass --public.")
        target = arguments.target or EXAMPLE_TABLE
        limits = {limit.name: vars(arguments)[limit.name] for limit in fields(Limits) if limit.name in arguments}
        agent = load_target(target, default_store=_default_store(target))
        if arguments.workers < 1:
            raise UsageError(f"--workers is {arguments.workers}. Give 1 or more.")
        if arguments.workers > 1 and isinstance(agent.store, MemoryStore):
            raise UsageError("Workers cannot share the memory store. Use the sqlite or redis store, or one worker.")
        app = create_app(
            agent,
            token=token,
            public=arguments.public,
            scope=imported("--scope-from", arguments.scope_from, target.parent) if arguments.scope_from else None,
            native_only=arguments.native_only,
            cors=arguments.cors,
            limits=Limits(**limits),
            transcripts=arguments.transcripts,
        )
        hosts = ["localhost", "[::1]", address, arguments.host] if trusts_callers else ["*"]
        serve(app, listener, hosts, arguments.workers)
    return 0
