import io
import json
import os
import re
import signal
import socket
import subprocess
import sys

import pexpect
import pytest

from felicity.agent import Reply
from felicity.agent.cli import main
from felicity.components.encoder import load_encoder
from felicity.components.style.rsa import RsaStyle

TEAS = "name,origin,price,owner\nSencha,Japan,$6,ann\n[red]Assam[/red],India,$4,ann\nGyokuro,Japan,$9,bob\n"
FELICITY = [sys.executable, "-m", "felicity.agent"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def config(tmp_path, plain_stages):
    (tmp_path / "teas.csv").write_text(TEAS)
    settings = {"tables": {"teas": {"source": "teas.csv"}}, **plain_stages, "style": "rsa"}
    (tmp_path / "agent.yaml").write_text(json.dumps(settings | {"responses": {"bye": "Bye\x1b[2J\x9b2J\x07"}}))
    return str(tmp_path / "agent.yaml")


@pytest.fixture
def chat(monkeypatch, capsys):
    def chat(*arguments, lines=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        status = main(["chat", *map(str, arguments)])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return chat


def test_help_loads_no_model_library():
    check = "import sys, felicity.agent.cli; print(sorted({'numpy', 'pydantic', 'rich'} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "[]\n"


def test_with_no_target_it_answers_from_the_bundled_table(chat):
    status, (line,), _ = chat(lines=b"What is the rating of Barley Moon?")
    assert (status, "4.8" in line) == (0, True)


def test_piped_lines_are_one_conversation(chat, config):
    status, out, err = chat(config, lines=b"\xef\xbb\xbfJapan\r\nprice of the second\r\n/reset\nhow many\n/quit\nhi\n")
    assert (status, len(out), err) == (0, 3, ["The conversation starts afresh."])
    assert "Gyokuro is $9" in out[1]
    assert "3" in out[2]


def test_json_gives_one_reply_for_each_line_whatever_it_holds(chat, config):
    status, out, err = chat(config, "--json", lines=b"Japan\n\n" + b"a" * 2**20 + b"\n\xff\xfe\nprice of the first")
    replies = [Reply.model_validate_json(line) for line in out]
    assert (status, err) == (0, [])
    assert [reply.act for reply in replies] == ["answer", "error", "error", "decline", "answer"]
    assert replies[-1].rows[0]["name"] == "Sencha"


def test_an_empty_or_huge_utterance_gets_one_line_and_the_chat_goes_on(chat, config):
    status, (answer,), (empty, huge) = chat(config, lines=b"\n" + b"a" * 2**20 + b"\nprice of Sencha")
    assert (status, "$6" in answer, "Type a question" in empty, "Shorten it" in huge) == (0, True, True, True)


def test_age_and_gender_reach_the_style_by_option_and_by_command(chat, config, monkeypatch):
    heard = []

    async def adapt(self, draft, listener, turn_number):
        heard.append((listener.age, listener.gender))
        return draft

    monkeypatch.setattr(RsaStyle, "adapt", adapt)
    lines = b"hi\n/age 8\n/age old\nhi\n/gender male\nhi\n/age\n/gender\nhi"
    _, _, err = chat(config, "--age", 80, "--gender", "female", lines=lines)
    assert heard == [(80, "female"), (8, "female"), (8, "male"), (None, None)]
    assert "'old' is not an age" in err[1]


def test_trace_charts_the_listeners_belief_until_it_is_turned_off(chat, config):
    _, out, _ = chat(config, "--age", 8, lines=b"/trace\nprice of Sencha\n/trace\nprice of Sencha")
    assert sum("belief in child" in line for line in out) == 1


def test_trace_shows_every_stage_of_the_last_turn(chat, config):
    _, out, _ = chat(config, lines=b"Japan\n/trace")
    stages = [found[1] for line in out if (found := re.match(r"(\w+) +[\d.]+ ms", line))]
    assert stages == ["lookup", "detector", "builder", "kb", "mapper", "filler", "style"]


def test_an_unknown_command_gets_a_suggestion(chat, config):
    assert chat(config, lines=b"/hlep")[2] == ["There is no command /hlep. Did you mean '/help'?"]


def test_scope_hides_other_rows(chat, config):
    _, (line,), _ = chat(config, "--json", "--scope", "owner=bob", lines=b"Japan")
    assert [row["name"] for row in json.loads(line)["rows"]] == ["Gyokuro"]


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_no_escape_reaches_a_pipe(chat, config, options):
    _, out, err = chat(config, *options, lines="/trace\nbye\n/\x1b[2J\n/gender \x1b]0;x\x07\nJapan \x9b1m".encode())
    assert any("Bye" in line for line in out)
    assert all(line.isprintable() for line in out + err)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "There is no table file at absent.csv. Check the path."),
        (["absent.yaml"], "Cannot read absent.yaml"),
        (["empty.csv"], "empty.csv"),
        (["agent.yaml", "--age", "-3"], "'-3' is not an age"),
        (["agent.yaml", "--scope", "ownr=ann"], "Did you mean 'owner'?"),
    ],
)
def test_a_wrong_start_is_one_line_and_status_2(chat, config, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.csv").touch()
    status, out, (line,) = chat(*arguments)
    assert (status, out, message in line) == (2, [], True)


@pytest.fixture
def without_hub():
    """Chats in a process whose hub is a closed port of our own, and which does not wait between its tries."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        environment = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        code = "import sys, time; from felicity.agent.cli import main; time.sleep = id; sys.exit(main(['chat']))"
        yield lambda **variables: subprocess.run(
            [sys.executable, "-c", code],
            env=environment | variables,
            input="What is the rating of Barley Moon?",
            capture_output=True,
            text=True,
        )


def test_an_unreachable_hub_is_one_line_with_the_remedy(without_hub, tmp_path):
    done = without_hub(HF_HUB_CACHE=str(tmp_path), FELICITY_ENCODER="")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "set FELICITY_ENCODER" in line) == (2, True)


def test_later_runs_need_no_hub(without_hub):
    load_encoder()
    done = without_hub()
    assert (done.stderr, "4.8" in done.stdout) == ("", True)


def test_ctrl_c_ends_a_wait_on_a_pipe_quietly(config):
    with subprocess.Popen([*FELICITY, "chat", config], **PIPES, text=True) as process:
        print("Japan", file=process.stdin, flush=True)
        assert "Sencha" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, "")


def test_ctrl_c_ends_a_download_that_hangs_quietly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent_hub:
        silent_hub.settimeout(120)
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent_hub.getsockname()[1]}", "HF_HUB_CACHE": str(tmp_path)}
        environment = os.environ | hub | {"FELICITY_ENCODER": ""}
        with subprocess.Popen([*FELICITY, "chat"], **PIPES, env=environment) as process, silent_hub.accept()[0]:
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, b"")


def test_an_output_encoding_that_lacks_a_character_causes_no_traceback(config):
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*FELICITY, "chat", config], input=b"/age 80\n/trace\nJapan", capture_output=True, env=environment
    )
    assert (done.returncode, b"Sencha" in done.stdout) == (0, True)


def test_a_reader_that_leaves_early_causes_no_traceback(config):
    with subprocess.Popen([*FELICITY, "chat", config], **PIPES) as process:
        process.stdout.close()
        assert process.communicate(b"Japan\n")[1] == b""


@pytest.fixture
def terminal(config, tmp_path):
    def start():
        variables = {"FELICITY_CACHE": str(tmp_path / "cache"), "TERM": "xterm", "NO_COLOR": "1"}
        environment = os.environ | variables | {"PROMPT_TOOLKIT_NO_CPR": "1"}
        command, *arguments = *FELICITY, "chat", config
        child = pexpect.spawn(command, arguments, env=environment, encoding="utf-8", dimensions=(40, 200), timeout=120)
        child.expect("Try “.+” or “.+” or “.+”")
        child.expect("you ")
        return child

    return start


def enter(child, keys):
    """What the terminal is sent between the reply's label and the next prompt."""
    child.send(keys + "\r")
    child.expect("bot")
    child.expect("you ")
    return child.before


def leave(child, key):
    child.sendcontrol(key)
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus, "Traceback" in child.before


def test_the_prompt_prints_text_as_text_and_keeps_history_between_runs(terminal):
    child = terminal()
    assert "\x1b[2J" not in enter(child, "bye")
    assert "[red]Assam[/red]" in enter(child, "India")
    assert leave(child, "d") == (0, False)

    child = terminal()
    child.send("\x1b[A")
    child.expect("India")
    child.sendcontrol("c")  # abandons the line
    child.expect("you ")
    assert "Gyokuro" in enter(child, "Japan")
    assert leave(child, "c") == (0, False)
