"""What other sheets call things. All of these are folded: no case, accents or spaces."""

import re
from typing import TypeVar

from bosque.words.text import fold
from rules.espiritu.character.skills import SKILLS, ladder_words, likely_skill
from rules.espiritu.harm.tracks import Severity, Track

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
}
#: How the heading of each part of a sheet begins.
PARTS = {
    "aspects": "aspe",
    "skills": "skill habilidad competence fertigkeit abilita pericia approach estilo",
    "stunts": "stunt proeza ventaja extra prouesse talent facanha trucchi",
    "consequences": "consequen consecuen konsequenz conseguenz",
    "notes": "nota note otro other histor background trasfondo equip gear descrip biogra",
}
ASPECT_SLOTS = "high-concept concept trouble complicacion problema relationship relacion"
POINTS = {
    "fate_points": "fate-point puntos-de-destino puntos-destino fp pd",
    "refresh": "refre recup",
}
SEVERITIES: dict[Severity, str] = {
    "mild": "mild leve leger leicht lieve suave",
    "moderate": "moder mittel",
    "severe": "sever grave schwer",
}
TRACKS: dict[Track, str] = {"physical": "physi fisic korper", "mental": "menta geist"}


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
    return _begun_by(label, TRACKS)


def is_an_aspect_slot(label: str) -> bool:
    return bool(_begun_by(label, {True: ASPECT_SLOTS}))


def is_placeholder(label: str) -> bool:
    """Such as "Stunt #1", or none at all."""
    return not label or bool(part(label) == "stunts" and re.fullmatch(r"[^-]+(-\d+)?", fold(label)))


def rung(word: str) -> int | None:
    return ladder_words().get(fold(word))


def our_skill(name: str) -> str | None:
    others = (key for key, names in OTHER_SKILLS.items() if fold(name) in names.split())
    found = next(others, None) or likely_skill(name)
    return found if found in SKILLS else None
