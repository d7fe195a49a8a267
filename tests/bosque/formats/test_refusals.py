"""A refusal names the true cause, and stays short."""

import pytest

from bosque import FileError, RuleError, Table
from bosque.formats.json_files import parse_json
from bosque.formats.reading import decode
from tests.scenes import elf, orc, scenario, scene

HUGE = "x" * 1_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1,}', "comma after the last item"),
        ('{"a": [1, 2,\n ]}', "comma after the last item"),
        ('{"a": 1 // one\n}', "no comments"),
        ('/* top */ {"a": 1}', "no comments"),
        ('```json\n{"a": 1}\n```', "Markdown fence"),
        ('{"a": 1}\n```', "Markdown fence"),
        ("{'a': 1}", "straight double quotes"),
        ("{“a”: 1}", "straight double quotes"),
        ('{"a": True}', "lower case"),
        ("{a: 1}", "A key goes between"),
        ('{"a": 1\n"b": 2}', "comma may be missing"),
        ('{"a": 1},\n{"a": 2}', "one list"),
        ('{"a": [1, 2', "ends too soon"),
        ('{"a": "cut sho', "ends too soon"),
    ],
)
def test_a_slip_in_json_is_named(text, cause):
    with pytest.raises(FileError, match=f"at line .*{cause}"):
        parse_json(text)


@pytest.mark.parametrize(
    ("data", "offered"),
    [
        (scenario(elf(), skills={}), None),
        (scenario(elf(), titel="A"), "title"),
        (scenario(elf(sheet={"titel": "A"})), None),
        (scenario(elf(sheet={"skils": {}})), "skills"),
        (scenario(elf(sheet={"mount": {"sped": 1, "speed": 1}})), "speed"),
        (scenario(elf(sheet={"stunts": [{"name": "A", "efects": []}]})), "effects"),
        (scenario(map={"zones": [{"id": "a", "barier": 1}]}), None),
    ],
)
def test_only_a_key_that_belongs_there_is_suggested(data, offered):
    with pytest.raises(FileError, match="Unknown key") as refusal:
        Table.new(data)
    suggested = str(refusal.value).partition("Did you mean “")[2].partition("”")[0]
    assert suggested == (offered or "")


def test_an_action_is_offered_only_its_own_keys():
    table = scene(elf(), orc())
    with pytest.raises(RuleError, match=r"Unknown key\.$"):
        table.do({"type": "pass", "targt": "orc"})
    with pytest.raises(RuleError, match="Did you mean “target”"):
        table.do({"type": "attack", "targt": "orc"})


def test_no_refusal_echoes_its_whole_input():
    table, refusals = scene(elf(), orc()), []
    for work in (
        lambda: table.do({"type": "remove_aspect", "aspect": HUGE}),
        lambda: table.do({"type": "remove_aspect", "aspect": "”\n" * 500_000}),
        lambda: table.do({"type": "attack", "target": "orc", "tags": [HUGE]}),
        lambda: table.view(HUGE),
        lambda: parse_json(f'{{"{HUGE}": 1, "{HUGE}": 2}}'),
    ):
        with pytest.raises((RuleError, FileError)) as refusal:
            work()
        refusals.append(str(refusal.value))
    assert max(map(len, refusals)) < 1100
    assert refusals[-1] == f"The key “{'x' * 80}…” is given twice."


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "cp1252", "utf_16", "utf_32"])
def test_a_short_file_with_odd_letters_is_never_misread(encoding):
    for name in (
        "a",
        "Ñ",
        "Eärendil™",
        "ÁÉÍÓÚÑáéíóú",
        "Á¿",
        "“x” – €",
        "−1 × 2",
        "侍😀",
        "coding: big5",
    ):
        text = f'{{"title": "{name}"}}'
        if text.encode(encoding, "ignore").decode(encoding) == text:
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Niño", "ñ", "¿Qué?", ""])
def test_a_word_in_windows_1252_is_read_as_it_was_typed(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"])
def test_utf_16_and_32_need_their_byte_order_mark(encoding):
    assert decode("\ufeffNiño".encode(encoding)) == "Niño"
    with pytest.raises(FileError, match=r"no byte-order mark\. Save it as UTF-8"):
        decode("Niño".encode(encoding))


def test_bytes_that_would_be_replaced_are_refused():
    with pytest.raises(FileError, match="not a text file"):
        decode("Niño".encode("utf_8_sig") + bytes(range(0x80, 0x100)) + bytes(range(1, 32)))
