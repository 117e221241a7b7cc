import json

import pytest

from felicity.agent import Agent, Citation, Reply, UsageError
from felicity.agent.cli import main
from felicity.agent.suites import load_suite
from felicity.agent.suites.judging import faults
from felicity.agent.suites.script import ScriptedTurn, Suite
from felicity.agent.suites.truth import Truth

FERRIES = """name,port,fare,leaves,launched,cafe,notes
Puffin,Oban,£12.50,07:30,2001-05-04,yes,Open decks and heated lounges for long winter crossings
Tern,Oban,£8.00,18:30,2015-09-30,no,A small open boat that takes bicycles free of charge
Gannet,Mallaig,"£1,200.00",12:00,2020-01-15,yes,Private charters with a heated lounge and a cook
Skua,,£8.00,21:15,1998-07-21,no,The night service that carries freight and the post
Petrel,Uig,,09:45,2010-02-11,yes,A fast catamaran with seats for ninety passengers inside
"""
HEAD = "format: 1\nconversations:\n"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "ferries.csv").write_text(FERRIES)
    return tmp_path / "ferries.csv"


@pytest.fixture
async def truth(table, plain_stages):
    async with Agent.from_table(table, **plain_stages) as agent:
        return await Truth.read(agent.kb, Suite(conversations=[[{"user": "hi"}]]))


def reply(truth, *names, text="Here.", act="answer", **fields):
    rows = [dict(row.cells) for name in names for row in truth.rows if row.cells["name"] == name]
    return Reply(text=text, act=act, rows=rows, **{"total": len(rows)} | fields)


def judge(truth, expectations, given, earlier=()):
    return list(faults(ScriptedTurn.model_validate({"user": "…", **expectations}), given, earlier, truth))


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ({}, "Puffin Tern Gannet Skua Petrel"),
        ({"port": "oban"}, "Puffin Tern"),
        ({"port": ["Uig", "Mallaig"]}, "Gannet Petrel"),
        ({"port": {"not": "Oban"}}, "Gannet Petrel"),
        ({"port": {"not": ["Oban", "Uig"]}}, "Gannet"),
        ({"fare": 8}, "Tern Skua"),
        ({"fare": "£1,200.00"}, "Gannet"),
        ({"fare": {"gt": 8, "le": 1200}}, "Puffin Gannet"),
        ({"fare": {"lt": 0}}, ""),
        ({"leaves": {"ge": "18:30"}}, "Tern Skua"),
        ({"launched": {"lt": "2001-05-04"}}, "Skua"),
        ({"cafe": True, "port": "Oban"}, "Puffin"),
        ({"notes": {"match": "lounge heated"}}, "Puffin Gannet"),
    ],
)
def test_conditions_select_the_documented_rows(truth, where, names):
    rows = truth.matching(ScriptedTurn(user="…", where=where).where)
    assert [row.cells["name"] for row in rows] == names.split()


OBAN = {"where": {"port": "Oban"}}


@pytest.mark.parametrize(
    ("expectations", "names", "fields", "fault"),
    [
        (OBAN, "Puffin Tern", {}, None),
        (OBAN, "Puffin", {"total": 2}, None),
        (OBAN, "Puffin", {}, "total is 1, not 2"),
        (OBAN, "Puffin Skua", {}, "names 'Skua'"),
        (OBAN, "", {"total": 2}, "names no row"),
        (OBAN, "Puffin Tern", {"act": "clarify"}, "act is clarify, not answer"),
        ({"where": {"port": "Dover"}}, "", {"act": "no_match"}, None),
        ({"where": {"port": "Dover"}}, "Puffin", {}, "act is answer, not no_match"),
        ({"where": {}, "lowest": "fare"}, "Skua", {}, None),
        ({"where": {}, "lowest": "fare"}, "Petrel", {}, "does not have the lowest fare"),
        ({**OBAN, "highest": "leaves"}, "Puffin Tern", {}, "'Puffin' does not have the highest leaves"),
        ({"where": {"name": "Puffin"}, "tells": "fare"}, "Puffin", {"text": "It is £12.50."}, None),
        ({"where": {"name": "Puffin"}, "tells": "fare"}, "Puffin", {"text": "It is £112.50."}, "does not tell fare"),
        ({**OBAN, "value": 2}, "", {"text": "There are 2.", "value": 2, "total": 2}, None),
        ({"value": 1200}, "", {"text": "It is £1,200.", "value": 1200}, None),
        ({"value": 307.125}, "", {"text": "It is £307.13.", "value": 307.125}, None),
        ({"value": 2}, "", {"text": "There are 3.", "value": 2}, "should give 2"),
        ({"value": 2}, "", {"text": "There are 2."}, "value is None"),
        ({"verdict": False}, "", {"verdict": False}, None),
        ({"verdict": False}, "", {}, "verdict is None, not False"),
        ({"says": ["oban"], "never": ["Uig", 8]}, "", {"text": "Oban, in 18 minutes."}, None),
        ({"says": "Tern"}, "", {"text": "The lantern."}, "does not say 'Tern'"),
        ({"never": "£"}, "", {"text": "It is £8."}, "says '£'"),
        ({"act": ["decline", "clarify"]}, "", {"act": "clarify"}, None),
    ],
)
def test_a_reply_is_judged(truth, expectations, names, fields, fault):
    found = judge(truth, expectations, reply(truth, *names.split(), **fields))
    assert [fault in text for text in found] == ([True] if fault else [])


def test_a_flag_is_told_by_a_citation_of_the_right_row(truth):
    def citing(row):
        citation = Citation(start=5, end=15, source="cell", row=row.id, column="cafe")
        return reply(truth, "Puffin", text="It has a cafe.", citations=[citation])

    turn = {"where": {"name": "Puffin"}, "tells": "cafe"}
    assert judge(truth, turn, citing(truth.rows[0])) == []
    assert judge(truth, turn, citing(truth.rows[2])) == ["does not tell cafe"]


def test_row_and_fresh_look_at_earlier_replies(truth):
    earlier = [reply(truth, "Puffin", "Tern"), reply(truth, "Gannet")]
    assert not judge(truth, {"row": 1}, reply(truth, "Gannet"), earlier)
    assert not judge(truth, {"row": 2, "of": 1}, reply(truth, "Tern"), earlier)
    assert judge(truth, {"row": 2, "of": 1}, reply(truth, "Puffin"), earlier)
    assert judge(truth, {"row": 2}, reply(truth, "Tern"), earlier) == ["the earlier reply names no row 2"]
    assert not judge(truth, {"fresh": True}, reply(truth, "Puffin"), earlier)
    assert judge(truth, {"fresh": True}, reply(truth, "Skua", "Gannet"), earlier)


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("- - {user: hi}\n  - {user: hi, tell: fare}", r"line 4: tell: there is no such setting. Did you mean 'tells'"),
        ("- - {user: hi, where: {fare: {under: 5}}}", r"line 3: where.fare.under: .* Choose from: is, not, lt"),
        ("- - {user: hi, where: {fare: {}}}", r"where.fare: give a value"),
        ("- - {user: hi, where: {fare: []}}", r"where.fare: give a value"),
        ("- - {user: hi, where: }", r"line 3: where: give a value here"),
        ("- {age: Elderly, turns: [{user: hi}]}", r"line 3: age: give years from 0 to 130, or child"),
        ("- {age: true, turns: [{user: hi}]}", r"line 3: age: give years"),
        ("- - {kind: filter}", r"line 3: the setting 'user' is missing"),
        ("- - {user: hi, act: [anwser]}", r"line 3: Input should be 'answer', 'no_match'"),
        ("- - {user: hi, tells: fare}", r"`tells` needs `where` or `row`"),
        ("- - {user: hi, lowest: fare}", r"need `where`"),
        ("- - {user: hi, row: 1}", r"line 3: turn 1 refers to no earlier turn"),
        ("- {user: hi}", r"line 3: a conversation is a list of turns"),
        ("  []", r"conversations: this is empty"),
    ],
)
def test_a_mistake_in_the_file_names_its_line(tmp_path, turns, message):
    (tmp_path / "suite.yaml").write_text(HEAD + turns)
    with pytest.raises(UsageError, match=message):
        load_suite(tmp_path / "suite.yaml")


@pytest.fixture
def run(table, plain_stages, capsys):
    config, suite = table.with_name("agent.yaml"), table.with_name("suite.yaml")
    config.write_text(json.dumps({"tables": {"ferries": {"source": table.name}}, **plain_stages}))

    def run(text, *options):
        suite.write_text(text)
        status = main(["test", str(config), str(suite), *options])
        return status, *capsys.readouterr()

    return run


ONE_OF_TWO = f"""{HEAD}
- - {{user: Oban, kind: filter, where: {{port: Oban}}}}
  - {{user: fare of the second, kind: ordinal, row: 1, tells: fare}}
"""


def test_the_command_reports_by_kind_with_traces_and_fails(run):
    status, out, _ = run(ONE_OF_TWO)
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert status == 1
    assert {"filter 1/1 100.0%", "ordinal 0/1 0.0%", "1 of 2 turns right (50.0%)"} <= set(lines)
    assert "fault names 'Tern', which the turn does not ask for" in lines
    assert "SELECT" in out


def test_min_sets_the_status_and_brief_drops_the_traces(run):
    status, out, _ = run(ONE_OF_TWO, "--min", "0.5", "--brief")
    assert (status, "fault" in out, "SELECT" in out) == (0, True, False)


@pytest.mark.parametrize("brief", [(), ("--brief",)])
def test_the_report_comes_as_json(run, brief):
    report = json.loads(run(ONE_OF_TWO, "--json", *brief)[1])
    assert (report["right"], report["turns"], report["kinds"]["ordinal"]) == (1, 2, {"right": 0, "turns": 1})
    (failure,) = report["failures"]
    assert (failure["turn"], failure["reply"]["rows"][0]["name"]) == (2, "Tern")
    assert ("trace" in failure["reply"]) == (not brief)


def test_a_scope_binds_both_the_agent_and_the_judge(run):
    assert run(f"scope: {{port: Oban}}\n{HEAD}- - {{user: how many, where: {{}}, value: 2}}")[0] == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            HEAD + "- - {user: Oban, where: {prot: Oban}}",
            "Conversation 1, turn 1: ferries has no column 'prot'. Did you",
        ),
        (HEAD + "- - {user: Dover, where: {port: Dover}, tells: fair}", "no column 'fair'"),
        (HEAD + "- - {user: Oban, where: {leaves: {lt: noonish}}}", "'noonish' is no bound"),
        (HEAD + "- - {user: Oban, where: {}, lowest: port}", "'port' holds words"),
        (HEAD + "- - {user: Oban}\ntable: ferry", "Did you mean 'ferries'"),
    ],
)
def test_a_suite_that_does_not_fit_the_table_is_an_error_and_not_a_failure(run, text, message):
    status, out, err = run(text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
