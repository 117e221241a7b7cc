import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from felicity.agent.cli import main

SLOW_DETECTOR = """
import asyncio, pathlib
from felicity.components.detector.lexical import LexicalDetector

class Slow(LexicalDetector):
    async def detect(self, turn):
        if "slowly" in turn.text:
            pathlib.Path(__file__).with_name("entered").touch()
            await asyncio.sleep(0.7)
        return await super().detect(turn)

async def northern(request):
    return {"area": "north"}
"""


def ask(server, text, headers=None):
    body = {"text": text, "conversation": "a"}
    return httpx.post(f"{server.url}/v1/respond", json=body, headers=headers, trust_env=False, timeout=30)


def test_turns_survive_a_kill_and_a_running_one_survives_sigterm(spawn, config, tmp_path):
    (tmp_path / "own.py").write_text(SLOW_DETECTOR)
    arguments = config({"scope": "area"}, detector="own:Slow"), "--scope-from", "own:northern"
    server = spawn(*arguments)
    assert server.url.startswith("http://127.0.0.1:")
    assert ask(server, "Thai", {"Host": "shop.example"}).status_code == 400
    assert ask(server, "Thai or Greek").json()["total"] == 2
    server.kill()

    server = spawn(*arguments)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(ask, server, "how many, slowly")
        while not (running.done() or (tmp_path / "entered").exists()):
            time.sleep(0.01)
        server.terminate()
        assert running.result().json()["value"] == 2
    assert (server.wait(10), server.stderr.read()) == (0, "")


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_workers_share_conversations_and_end_with_the_first(spawn, config, end):
    server = spawn(config(), "--workers", "2")
    (other,) = psutil.Process(server.pid).children()
    other.suspend()
    assert ask(server, "Thai").json()["total"] == 2
    other.resume()
    (first := psutil.Process(server.pid)).suspend()
    assert ask(server, "how many").json()["value"] == 2
    first.resume()
    getattr(server, end)()
    assert server.stderr.read() == ""  # it ends once no worker holds the pipe


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "--public"),  # refused before it listens
        (["--token", ""], "empty"),
        (["--port", "70000"], "Cannot listen"),
        (["--max-queued", "0"], "limit"),
        (["--workers", "0"], "1 or more"),
        (["--workers", "2"], "memory store"),
        ([], "is scoped"),
    ],
)
def test_an_unsafe_start_is_refused_in_one_line(config, capsys, arguments, cause):
    assert main(["serve", str(config({"scope": "area"}, store="memory")), "--port", "0", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_port_in_use_is_named(config, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", str(config()), "--port", str(taken.getsockname()[1])]) == 2
    assert "in use" in capsys.readouterr().err


def test_chat_imports_no_server_library():
    code = "import sys, felicity.agent.commands.chat; print({'fastapi', 'uvicorn', 'redis', 'openai'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
