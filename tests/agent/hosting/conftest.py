"""Servers of our own, on loopback."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import pytest
import redis
import uvicorn

from felicity.agent import Agent


class RedisServer:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self.folder = f"redis://127.0.0.1:{self.port}", folder

    def start(self):
        options = {"bind": "127.0.0.1", "port": self.port, "dir": self.folder, "appendonly": "yes", "save": ""}
        arguments = [part for name, value in options.items() for part in (f"--{name}", str(value))]
        self.process = subprocess.Popen(["redis-server", *arguments], stdout=subprocess.DEVNULL)
        with redis.Redis.from_url(self.url) as client:
            for _ in range(200):
                try:
                    return client.ping()
                except redis.RedisError:
                    time.sleep(0.05)
        raise TimeoutError("Redis did not start.")

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def redis_server(tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    server = RedisServer(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def make(restaurants, plain_stages):
    return lambda **options: Agent.from_table(restaurants, **plain_stages | options)


@pytest.fixture
async def listen():
    """Serves an ASGI app until the test ends, and gives a client of it."""

    async def listen(app):
        listener = socket.create_server(("127.0.0.1", 0))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
        serving = asyncio.create_task(server.serve([listener]))

        async def stop():
            server.should_exit = True
            await serving

        stack.push_async_callback(stop)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        return await stack.enter_async_context(httpx.AsyncClient(base_url=url, trust_env=False, timeout=30))

    async with AsyncExitStack() as stack:
        yield listen


@pytest.fixture
def config(restaurants, plain_stages, tmp_path):
    def write(table=None, **settings):
        tables = {"restaurants": {"source": str(restaurants), **(table or {})}}
        (tmp_path / "agent.yaml").write_text(json.dumps({"tables": tables} | plain_stages | settings))
        return tmp_path / "agent.yaml"

    return write


@pytest.fixture
def spawn(tmp_path):
    """Starts `felicity serve`, and gives the process with the `url` that it serves at."""
    started = []

    def spawn(*arguments):
        command = [Path(sys.executable).with_name("felicity"), "serve", "--port", "0", *arguments]
        environment = os.environ | {"XDG_STATE_HOME": str(tmp_path)}
        started.append(process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment))
        process.url = next(line for line in process.stderr if line.startswith("Serving at ")).split()[-1]
        return process

    yield spawn
    for process in started:
        process.kill()
        process.communicate()
