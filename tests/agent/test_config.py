import pytest

from felicity.agent import Agent, UsageError
from felicity.agent.config import load_config
from felicity.agent.documents import read_yaml

TEAS = "name,origin,price,batch,margin\nSencha,Japan,$6,1.10,31\nAssam,India,$4,1.1,44\nGyokuro,Japan,$9,1.10,52\n"
PLAIN = "detector: lexical\nmapper: template\nfiller: lookup\nstyle: none\n"
TABLE = "tables:\n  teas:\n    source: teas.csv\n"


@pytest.fixture
def write(tmp_path):
    (tmp_path / "teas.csv").write_text(TEAS)

    def write(text, encoding="utf-8"):
        (tmp_path / "agent.yaml").write_text(text, encoding)
        return tmp_path / "agent.yaml"

    return write


async def ask(path, text, **options):
    async with Agent.from_config(path, **options) as agent:
        return await agent.respond(text, conversation="one")


async def test_table_settings_and_responses_take_effect(write):
    settings = (
        "    show: price\n    columns:\n      margin: {hidden: true}\n      origin: {synonyms: {Japan: [Nippon]}}\n"
    )
    path = write(f"{TABLE}{settings}{PLAIN}responses: {{decline: Only tea here.}}")
    reply = await ask(path, "Nippon")
    assert [row["name"] for row in reply.rows] == ["Sencha", "Gyokuro"]
    assert "$6" in reply.text
    assert "margin" not in reply.rows[0]
    assert (await ask(path, "sing a song")).text == "Only tea here."


async def test_paths_stay_relative_to_the_config_after_a_change_of_folder(write, tmp_path, monkeypatch):
    write(TABLE + PLAIN)
    monkeypatch.chdir(tmp_path)
    config = load_config("agent.yaml")
    monkeypatch.chdir(tmp_path.parent)
    assert (await ask(config, "India")).total == 1


async def test_an_option_of_from_config_replaces_the_files(write):
    path = write(TABLE + PLAIN.replace("lexical", "no_such_module:Detector"))
    assert (await ask(path, "India", detector="lexical")).total == 1


def test_variables_come_from_the_environment(write, monkeypatch):
    monkeypatch.setenv("TEA_KEY", "s3cret: #1")
    config = load_config(write(TABLE + "kb:\n  type: elasticsearch\n  api_key: ${TEA_KEY}\n"))
    assert config.kb["api_key"] == "s3cret: #1"


def test_values_stay_as_written(write):
    where = "{country: NO, open: yes, leaves: 18:30, code: 010, batch: 1.10, since: 2024-03-14, stars: 4}"
    assert load_config(write(f"{TABLE}    where: {where}")).tables["teas"].where == {
        "country": ("NO",),
        "open": ("yes",),
        "leaves": ("18:30",),
        "code": ("010",),
        "batch": ("1.10",),
        "since": ("2024-03-14",),
        "stars": ("4",),
    }


def test_anchors_and_merges_work(write):
    assert read_yaml(write("a: &shared {x: 1, y: 2}\nb: {<<: *shared, y: 3}"))["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_editors_files_are_read(write, encoding):
    path = write((TABLE + "responses: {greet: ¡Hola!}").replace("\n", "\r\n"), encoding)
    assert load_config(path).responses == {"greet": "¡Hola!"}


def test_another_encoding_is_refused_with_the_remedy(write):
    with pytest.raises(UsageError, match="Save it as UTF-8"):
        load_config(write(TABLE + "responses: {greet: ¡Hola!}", "cp1252"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", r"agent.yaml: write `key: value` pairs here, from: format, tables"),
        ("style: none", r"agent.yaml: the setting 'tables' is missing"),
        ("tables: {}", r"line 1: tables: this is empty"),
        ("tabels: {teas: {source: teas.csv}}", r"line 1: tabels: there is no such setting. Did you mean 'tables'"),
        ("tables: {teas: teas.csv}", r"tables.teas: write `key: value` pairs here, from: source"),
        ("tables: {teas: {}}", r"teas.*source"),
        (TABLE + "    shown: [price]", r"line 4: tables.teas.shown: .* Did you mean 'show'\?"),
        (TABLE + "    hidden: true", r"tables.teas.hidden: .* Choose from: source, index"),
        (TABLE + "    columns:\n      price: {lable: cost}", r"line 5: tables.teas.columns.price.lable: .*'label'"),
        (TABLE + "    columns: {price: {type: money}}", r"columns.price.type: Input should be 'name', 'category'"),
        (TABLE + "    columns: {prise: {label: cost}}", r"tables.teas.columns: .*'prise'. Did you mean 'price'"),
        (TABLE + "    where: {orign: Japan}", r"tables.teas.where: .* Did you mean 'origin'"),
        (TABLE + "    encoding: klingon", r"line 4: tables.teas.encoding: there is no encoding 'klingon'"),
        (TABLE + "responses: {declined: Sorry.}", r"responses: .* Did you mean 'decline'"),
        (TABLE + "kb: [sqlite]", r"line 4: kb: Input should be a valid string"),
        (TABLE + "kb: ${NO_SUCH_VARIABLE}", r"uses \$\{NO_SUCH_VARIABLE\}, which is not set"),
        (TABLE + "format: 2", r"has format 2, and this version reads 1. Upgrade"),
        (TABLE + "    source: other.csv", r"line 4: 'source' is given twice"),
        (TABLE + "\tshow: price", r"line 4: found character '\\t'"),
        (TABLE + "kb: !!python/object/apply:os.getcwd []", r"line 4: could not determine a constructor"),
        (TABLE.replace("teas.csv", "absent.csv"), r"no table file at .*absent.csv"),
    ],
)
async def test_a_mistake_fails_at_load_and_names_its_place(write, plain_stages, text, message):
    with pytest.raises(UsageError, match=message) as caught:
        await Agent.from_config(write(text), **plain_stages).open()
    assert "\n" not in str(caught.value)


def test_a_missing_config_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"Cannot read .*absent.yaml"):
        Agent.from_config(tmp_path / "absent.yaml")
