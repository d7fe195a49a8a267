"""A room's name from its note: the first thing that someone who walks in would see."""

import re

LONGEST = 28
LONGEST_PIN = 60
SPOILERS = re.compile(
    r"\b(ambush|hidden|hiding|invisible|disguised|mimic|secret|trap\w*"
    r"|emboscada|(?:ocult|escondid|secret|disfrazad)[oa]s?|tramp(?:as?|illa))\b",
    re.I,
)
#: "Lockpicks in a box" is about the box.
INSIDE = re.compile(r"^(?:[\w-]+ ){1,5}?(?:in|inside|among|under|beneath) (?!the\b)", re.I)
ARTICLE = re.compile(r"^(?:an?|the|some) ", re.I)
#: What comes after the thing itself.
AND_SO_ON = re.compile(
    r" (?:with|to|on|in|into|at|by|near\w*|that|which|is|are|has|holds?|hides?|contains?|conceals?"
    r"|containing|holding|hovering|lying|hanging|standing|sitting|leaning)\b.*",
    re.I,
)


def name_from(note: str) -> str:
    """Empty if the note would give something away, or isn't a description of that kind."""
    sentence = note.partition(".")[0].strip()
    thing = AND_SO_ON.sub("", INSIDE.sub("", sentence.partition(",")[0]))
    name = " ".join(ARTICLE.sub("", thing).split())
    if len(name) > LONGEST:
        name = name.partition(" of ")[0]
    return "" if SPOILERS.search(sentence) or len(name) > LONGEST else name[:1].upper() + name[1:]


def is_fit_for_a_name(pin: str) -> bool:
    """The players see a zone's name, so it must give nothing away."""
    return len(pin) <= LONGEST_PIN and not SPOILERS.search(pin)
