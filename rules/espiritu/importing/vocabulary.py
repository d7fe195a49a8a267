"""What other sheets call things. All of these are folded: no case, accents or spaces."""

import re
from typing import TypeVar

from bosque.words.text import fold
from rules.espiritu.character.skills import SKILLS, ladder_words, likely_skill
from rules.espiritu.character.tracks import Severity, Track

T = TypeVar("T")

#: Fate Core's skills, in English and Spanish, and a few from its kin.
OTHER_SKILLS = {
    "alerta": "notice percepcion awareness",
    "combate": "fight pelear lucha luchar weapons armas",
    "arco": "shoot disparar tiro-con-arco",
    "resistencia": "physique fisico",
    "voluntad": "will",
    "cabalgar": "drive conducir ride montar",
    "fuerza": "strength",
    "cazar": "survival supervivencia caza",
    "erudicion": "saber academics conocimientos",
    "intimidacion": "provoke provocar intimidar",
    "intriga": "deceive deceit enganar engano",
    "socializar": "carisma",
    "sigilo": "sneak",
}
#: Those of Fate's skills and approaches that are like none of ours.
STRANGE_SKILLS = (
    "burglary crafts empathy investigate investigation resources pilot guns fists "
    "robar robo maquinas empatia investigar recursos pilotar "
    "careful clever flashy forceful quick sneaky "
    "cauto cauteloso ingenioso llamativo vigoroso rapido furtivo"
)
#: Fate Core's Spanish ladder, where it differs from ours.
CORE_LADDER = {"enorme": 4, "grande": 3, "bueno": 2, "buena": 2}
#: The words of other translations, and those of Fate Accelerated's mooks.
OTHER_RUNGS = {
    "soberbio": 5,
    "magnifico": 5,
    "genial": 4,
    "competente": 2,
    "regular": 1,
    "malo": -1,
    "skilled": 2,
    "bad": -2,
}
#: A written sheet's headings and labels, whole. Those in the singular label one entry.
HEADINGS = {
    "name": "name nombre character personaje character-name nombre-personaje character-sheet "
    "hoja-personaje ficha ficha-personaje title",
    "aspects": "aspects aspectos character-aspects aspectos-personaje",
    "aspect": "aspect aspecto high-concept concept hc concepto concepto-principal trouble "
    "complicacion problema dificultad relationship relacion phase fase phase-aspect",
    "skills": "skills skill habilidades habilidad approaches approach estilos enfoques",
    "stunts": "stunts stunt proezas proeza ventajas ventaja trucos talents talentos",
    "stress": "stress estres tension physical physical-stress mental mental-stress fisico "
    "estres-fisico estres-mental health salud composure compostura vitals social-stress",
    "consequences": "consequences consecuencias",
    "consequence": "mild moderate severe extreme leve moderada moderado grave severa extrema",
    "fate_points": "fate-points fate-point fate fp puntos-destino pd puntos-fate destino",
    "refresh": "refresh refresh-rate recuperacion recarga refresco",
    "notes": "notes note notas nota background backstory history historia trasfondo biography bio "
    "biografia description descripcion appearance apariencia personality personalidad gear "
    "equipment equipo inventory inventario age edad race raza gender genero pronouns pronombres "
    "player jugador jugadora weapon weapons arma armas armour armor armadura mount montura "
    "belongings pertenencias",
}
#: Parts of a sheet that aren't read. They are no stunt and no aspect, wherever they stand.
OTHER_PARTS = (
    "spells spell conjuros conjuro hechizos hechizo companion companero companera goals objetivos"
)
LONGEST_LABEL = 60
#: As in "Mild physical consequence". With more, it is a sentence that speaks of one.
MOST_WORDS_OF_A_SLOT = 4
#: The parts that the rules have a use for.
RULED_PARTS = ("aspects", "skills", "stunts", "consequences", "stress")
#: Words that a heading means the same without.
FILLERS = (
    "other additional free more current first second third one two three list pyramid track "
    "tracks boxes otro otros otras libre libres adicionales actual actuales lista piramide "
    "casillas de del la"
)
COLUMN_TITLES = "rank rating level bonus value type effect slot nivel valor rango tipo efecto"
NOTHING = "none n-a na empty tbd nada ninguna ninguno vacia vacio"
#: A stress box, and what marks one.
BOX = re.compile(r"(\[ ?(?:\d? ?[xX✓✔*/]|[xX]? ?\d)? ?\]|\([ xX]\)|[☐☑☒□■▢❏◻◼○●◯⬜⬛✅❌])")
TICK = re.compile("[xX✓✔*/☑☒■◼●⬛✅❌]")
#: How the heading of each part of a sheet begins.
PARTS = {
    "aspects": "aspe",
    "skills": "skill habilidad competence fertigkeit abilita pericia approach estilo",
    "stunts": "stunt proeza ventaja extra prouesse talent facanha trucchi",
    "consequences": "consequen consecuen konsequenz conseguenz",
    "notes": "nota note otro other histor background trasfondo equip gear descrip biogra",
}
POINTS = {
    "fate_points": "fate-point puntos-de-destino puntos-destino fp pd",
    "refresh": "refre recup",
}
SEVERITIES: dict[Severity, str] = {
    "mild": "mild leve leger leicht lieve suave",
    "moderate": "moder mittel",
    "severe": "sever grave schwer",
}
TRACKS: dict[Track, str] = {
    "mental": "menta geist composure compostura",
    "physical": "physi fisic korper health salud",
}


def _begun_by(text: str, beginnings: dict[T, str]) -> T | None:
    words = f"-{fold(text)}"
    found = (key for key, each in beginnings.items() if any(f"-{b}" in words for b in each.split()))
    return next(found, None)


def part(label: str) -> str | None:
    return _begun_by(label, PARTS)


def points(label: str) -> str | None:
    return _begun_by(label, POINTS)


def severity(label: str) -> Severity | None:
    return _begun_by(label, SEVERITIES)


def track(label: str) -> Track | None:
    """Fate Accelerated has one track, which is our physical one."""
    is_the_only_one = _meant(label) in ("stress", "estres", "estresse", "tension")
    return "physical" if is_the_only_one else _begun_by(label, TRACKS)


def _meant(label: str) -> str:
    """Without its numbers, its asides and its fillers."""
    words = fold(re.sub(r"\([^)]*\)", "", label)).split("-")
    return "-".join(w for w in words if not w.isdecimal() and w not in FILLERS.split())


def heading(label: str) -> str:
    """Which of HEADINGS it is, if any. Of "Stunts and extras", the first counts."""
    if len(label) > LONGEST_LABEL:
        return ""
    first, *others = re.split(r"\s(?:and|y)\s|[&/]", label, maxsplit=1, flags=re.I)
    if others and not (heading(others[0]) or part(others[0])):
        return ""
    meant = _meant(first)
    is_a_slot = re.search("conse[qc]uen|^(?:mild|moderate|severe)-(?:physical|mental)$", meant)
    if is_a_slot and len(meant.split("-")) <= MOST_WORDS_OF_A_SLOT:
        meant = next((w for w in meant.split("-") if _KINDS.get(w) == "consequence"), meant)
    return _KINDS.get(meant, "")


_KINDS = {word: kind for kind, words in HEADINGS.items() for word in words.split()}


def is_another_part(label: str) -> bool:
    return _meant(label) in OTHER_PARTS.split()


def is_a_track(label: str) -> bool:
    words = fold(label).split("-")
    return len(words) <= 4 and any(_KINDS.get(word) == "stress" for word in words)


def is_plural(label: str) -> bool:
    return _meant(label).partition("-")[0].endswith("s") or _meant(label).endswith("s")


def is_filler(label: str) -> bool:
    return not _meant(label)


def is_a_column_title(title: str) -> bool:
    return is_filler(title) or bool(heading(title)) or fold(title) in COLUMN_TITLES.split()


def says_nothing(text: str) -> bool:
    return fold(text) in ("", *NOTHING.split())


def ladder_for(text: str) -> dict[str, int]:
    """A sheet that has the rung "Enorme" is on Fate Core's ladder, where "Grande" is +3."""
    is_cores = re.search(r"\b(?:Enorme|ENORME)\b\W{0,4}[:(+]", text)
    return ladder_words() | OTHER_RUNGS | (CORE_LADDER if is_cores else {})


def is_placeholder(label: str) -> bool:
    """Such as "Stunt #1", or none at all."""
    return not label or bool(part(label) == "stunts" and re.fullmatch(r"[^-]+(-\d+)?", fold(label)))


def rung(word: str) -> int | None:
    return ladder_words().get(fold(word))


def our_skill(name: str) -> str | None:
    others = (key for key, names in OTHER_SKILLS.items() if fold(name) in names.split())
    found = next(others, None) or likely_skill(name)
    return found if found in SKILLS else None


def is_a_known_skill(name: str) -> bool:
    return fold(name) in STRANGE_SKILLS.split() or bool(our_skill(name))
