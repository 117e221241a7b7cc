"""Small runs of what docs/serving.md reports at full size."""

import asyncio
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from felicity.agent.server import create_app


@pytest.mark.skipif(not shutil.which("redis-server"), reason="redis-server is not installed")
def test_killing_a_replica_and_redis_loses_no_turn_and_repeats_no_action():
    load = Path(__file__).parents[3] / "benchmarks/load.py"
    options = ["--users", "6", "--turns", "30", "--faults", "--action-timeout", "2"]
    found = json.loads(subprocess.check_output([sys.executable, load, *options], timeout=200))
    assert (found["turns"], found["replies that differ"], found["actions run twice"]) == (180, 0, 0)
    assert found["actions run"] and found["failed connections"]


async def test_no_request_that_schemathesis_makes_from_the_spec_is_a_server_error(make, listen, tmp_path):
    client = await listen(create_app(make(), transcripts=tmp_path / "transcripts"))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{client.base_url}/openapi.json"]
    options = ["--checks", "not_a_server_error", "--phases", "coverage,fuzzing", "--max-examples", "20", "--seed", "1"]
    options += ["--suppress-health-check", "all"]
    run = await asyncio.to_thread(subprocess.run, [*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
