"""The quick line: `Orco x3: Combate 3, Alerta 1`, or `Ithil: elf, Bow 4, longbow, stag`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bosque import RuleError
from bosque.formats.validation import validate
from bosque.words.text import ascii_signs, fold, suggestion, tidied
from rules.espiritu.character.creation import ELF_ASPECTS
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.character.sides import NEUTRAL
from rules.espiritu.character.skills import SKILLS, ladder_words, skill_id, skill_name
from rules.espiritu.character.stunts import stock_id, stock_stunts
from rules.espiritu.library.gear_phrases import Armoury, Kind, Piece, equipped, label_kind
from rules.espiritu.library.shelves import Entry
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import Role, entry_zone, side_for
from rules.espiritu.scene.roster import as_newcomer, copies_of
from rules.espiritu.translation import _

MOST_AT_ONCE = 99
LONGEST_LINE = 500
LONGEST_PHRASE = 5
MINIONS = "minions"
MINION_WORDS = ("esbirros", "esbirro", "minions", "minion")
ROLE_WORDS: dict[Role, tuple[str, ...]] = {
    "elf": ("elf", "elfo", "elfa", "player", "jugador", "jugadora", "pj", "pc"),
    "ally": (
        "ally",
        "allies",
        "friend",
        "aliado",
        "aliada",
        "aliados",
        "aliadas",
        "amigo",
        "amiga",
    ),
    "foe": ("foe", "enemy", "enemigo", "enemiga"),
    "neutral": NEUTRAL,
}
HIDDEN_WORDS = (
    *("hidden", "oculto", "oculta", "ocultos", "ocultas"),
    *("escondido", "escondida", "escondidos", "escondidas"),
)
_HEAD = re.compile(
    r"(?:(?P<before>[0-9]{1,4})\s*[x×*]?\s+)?(?P<name>.*?)(?:(?:\s+x|\s*[×*])\s*(?P<after>[0-9]{1,4}))?",
    re.I | re.S,
)
_WORD = re.compile(r"(?:[+-]\s*)?[0-9]+|[^\s0-9,;:=+()-]+(?:-[^\s0-9,;:=+()-]+)*")


def _rank(word: str) -> int | None:
    is_number = re.fullmatch(r"[+-]?\s*[0-9]+", word)
    return int("".join(word.split())) if is_number else ladder_words().get(fold(word))


@dataclass
class _Traits:
    skills: dict[str, int] = field(default_factory=dict)
    stunts: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    is_hidden: bool = False
    gear: list[Piece] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def read(self, part: str) -> None:
        """Skills and ranks pair up in order, whichever comes first."""
        skills: list[str] = []
        ranks: list[int] = []
        unknown: list[str] = []
        for kind, value in _phrases(_WORD.findall(part)):
            if isinstance(value, int):
                ranks.append(value)
            elif kind == "hidden":
                self.is_hidden = True
            else:
                lists = {
                    "skill": skills,
                    "stunt": self.stunts,
                    "role": self.roles,
                    "unknown": unknown,
                }
                lists.get(kind, []).append(value)
        if unknown:
            known = [*map(skill_name, SKILLS), *(stunt.label for stunt in stock_stunts().values())]
            words = " ".join(unknown)
            advice = suggestion(words, known)
            if not (advice or skills or ranks):
                advice = " " + _("If it is a belonging, write “gear: {words}”.", words=words)
            self.faults.append(_("“{words}” is no skill, rank or stunt.", words=words) + advice)
        elif len(skills) != len(ranks):
            self.faults.append(_("“{words}” needs one rank for each skill.", words=part.strip()))
        else:
            for skill, rank in zip(skills, ranks, strict=True):
                if skill in self.skills:
                    self.faults.append(_("{skill} is given twice.", skill=skill_name(skill)))
                self.skills[skill] = rank


def _is_all_traits(part: str) -> bool:
    kinds = [kind for kind, _value in _phrases(_WORD.findall(part))]
    return "unknown" not in kinds and kinds.count("skill") == kinds.count("rank")


def _gear_in(part: str, armoury: Armoury, label: Kind | None, shoots: bool) -> list[Piece]:
    """Nothing that may be a mistyped skill is taken for gear.

    "Arco" is a skill and a weapon, and is the weapon only for one who `shoots` already.
    """
    if armoury.knows(part):
        return armoury.read_all(part)
    phrases = list(_phrases(_WORD.findall(part)))
    skills = {value for kind, value in phrases if kind == "skill"}
    has_a_rank = any(kind == "rank" for kind, _value in phrases)
    has_other_traits = any(kind in ("stunt", "role", "hidden") for kind, _value in phrases)
    if (skills and has_a_rank) or (has_other_traits and not label):
        return []
    pieces = armoury.read_all(part, label)
    is_a_bare_skill = len(phrases) == 1 and skills - {"arco"}
    is_a_ranked_belonging = re.search(r"[0-9]$", part) and any(
        p.kind == "belongings" for p in pieces
    )
    if is_a_bare_skill or is_a_ranked_belonging or (skills and not (label or shoots)):
        return []
    return pieces


def _read_traits(body: str, armoury: Armoury, model: Sheet | None) -> _Traits:
    """A label such as "gear:" holds for all that follows it, as far as a semicolon."""
    traits, others = _Traits(), list[tuple[str, Kind | None]]()
    for clause in ascii_signs(body).split(";"):
        label: Kind | None = None
        for part in map(str.strip, re.split(r",(?![^(]*\))", clause)):
            labelled = re.fullmatch(r"(\w+)(\s*:|\s)(.+)", part, re.S)
            kind = label_kind(labelled[1]) if labelled else None
            # "Armadura de cuero" begins with no label.
            if labelled and kind and (":" in labelled[2] or kind in ("mounts", "belongings")):
                part, label = labelled[3].strip(), kind
            if _is_all_traits(part):
                traits.read(part)
            else:
                others.append((part, label))
            if label in ("armours", "mounts"):
                label = None  # Nobody has two.
    shoots = "arco" in traits.skills or bool(model and model.rank("arco"))
    for part, label in others:
        if pieces := _gear_in(part, armoury, label, shoots):
            traits.gear += pieces
        else:
            traits.read(part)
    return traits


def _role(word: str) -> Role | None:
    return next((role for role, words in ROLE_WORDS.items() if fold(word) in words), None)


def _phrases(words: list[str]) -> Iterator[tuple[str, str | int]]:
    while words:
        rank = _rank(words[0])
        length, kind, value = _longest_name(words) or (1, "unknown", words[0])
        yield ("rank", rank) if rank is not None and length == 1 else (kind, value)
        words = words[length:]


def _longest_name(words: list[str]) -> tuple[int, str, str] | None:
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        phrase = " ".join(words[:length])
        if skill_id(phrase) in SKILLS or fold(phrase) in MINION_WORDS:
            return length, "skill", MINIONS if fold(phrase) in MINION_WORDS else skill_id(phrase)
        if stunt := stock_id(phrase):
            return length, "stunt", stunt
    if role := _role(words[0]):
        return 1, "role", role
    if fold(words[0]) in HIDDEN_WORDS:
        return 1, "hidden", ""
    return (1, "filler", "") if words[0].lower() in ("y", "and", ".") else None


def _name_and_count(head: str) -> tuple[str, int]:
    parts = _HEAD.fullmatch(head.strip())
    return (
        (parts["name"].strip(), int(parts["after"] or parts["before"] or 1)) if parts else ("", 1)
    )


def sheet_named_in(line: str, known: Sequence[Sheet]) -> Sheet | None:
    """The known sheet that a line starts from."""
    name = fold(_name_and_count(line[:LONGEST_LINE].partition(":")[0])[0])
    return next((sheet for sheet in known if fold(sheet.name) == name != ""), None)


def quick_foes(
    state: State,
    line: str,
    known: Sequence[Sheet] = (),
    zone: str | None = None,
    *,
    library: Sequence[Entry] = (),
    usual_role: Role | None = None,
) -> list[Sheet]:
    """The sheets that the line asks for. A name in `known` starts from that sheet.

    `library` has the GM's own gear. `usual_role` is theirs if the line names none.
    Raises RuleError, which says what wasn't understood.
    """
    if len(line) > LONGEST_LINE:
        raise RuleError(_("The line is too long."))
    head, colon, body = tidied(line).partition(":")
    for aside in re.findall(r"\(([\w, ]+)\)", head):
        if all(_role(word) or word in HIDDEN_WORDS for word in fold(aside).split("-")):
            head, body = head.replace(f"({aside})", ""), f"{aside}, {body}"
    name, count = _name_and_count(head)
    in_name = {kind for kind, _value in _phrases(_WORD.findall(name))}
    if not name or (not colon and {"skill", "rank"} <= in_name):
        raise RuleError(_("Write a name, a colon and the skills: Orc x3: Melee 3, Alertness 1"))
    if not 1 <= count <= MOST_AT_ONCE:
        raise RuleError(_("Add from 1 to {most} at a time.", most=MOST_AT_ONCE))
    model = sheet_named_in(head, known)
    traits = _read_traits(body, Armoury(state.options.house, library), model)
    if traits.faults:
        raise RuleError("\n".join(traits.faults))
    if len(set(traits.roles)) > 1:
        raise RuleError(_("Say elf, ally, foe or neutral, and only one of them."))
    usual_role = usual_role or ("elf" if model and model.player else "foe")
    role = _role("".join(traits.roles[:1])) or usual_role
    side = side_for(state, role)
    fields = fields_of(Sheet, model or Sheet(id="new", name=name[:190], side=side))
    fields |= {"side": side, "player": role == "elf", "hidden": traits.is_hidden}
    if role == "elf" and not (model and model.player):
        fields["fate_points"] = ELF_ASPECTS
    quality = traits.skills.pop(MINIONS, None)
    if model and model.minions and (quality is not None or count > 1):
        quality = model.minions.quality if quality is None else quality
    if quality is not None:
        fields["minions"], count = {"quality": quality, "count": count}, 1
    fields["skills"] = fields["skills"] | traits.skills
    fields["stunts"] = (*fields["stunts"], *traits.stunts)
    fields["zone"] = zone or entry_zone(state, side)
    sheet = equipped(validate(Sheet, fields, RuleError), traits.gear)
    return copies_of(state, as_newcomer(state, sheet), count)
