"""What can be painted on a zone for a while, and the words that ask for it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, get_args

from bosque.words.text import fold

#: They are painted in this order.
Effect = Literal["ice", "current", "thorns", "webs", "dread", "mist", "smoke", "fire", "inferno"]

#: Whole words in both languages, without accents. A plural counts too.
WORDS: dict[Effect, str] = {
    "inferno": "inferno conflagration firestorm wildfire conflagracion tormenta-de-fuego",
    "fire": "fire flame flaming ablaze aflame afire alight blaze burning fuego llamas llamarada "
    "llameante ardiendo arde arden incendio incendiado incendiada quemandose",
    "smoke": "smoke smoky fumes smouldering smoldering humo humareda humeante",
    "mist": "mist misty fog foggy haze niebla neblina bruma brumoso brumosa neblinoso neblinosa",
    "ice": "ice icy iced frozen frost hielo helado helada congelado congelada escarcha",
    "webs": "web webbed cobweb spiderweb telarana tela-de-arana telas-de-arana",
    "thorns": "thorn thorny bramble briar espino espina espinoso espinosa zarza zarzal",
    "current": "swift-current strong-current fast-current raging-current rapids torrent undertow "
    "corriente-rapida corriente-fuerte fuerte-corriente corriente-traicionera rapidos torrente",
    "dread": "dread haunted pavor embrujado embrujada",
}
#: These have such a word, and mean something else.
FALSE_FRIENDS = (
    "friendly-fire covering-fire under-fire line-of-fire field-of-fire cross-fire camp-fire "
    "cooking-fire signal-fire fire-pit fire-ant burning-sun burning-heat burning-sand web-of-lie "
    "web-of-intrigue fog-of-war icy-wind icy-water icy-silence frozen-in-time torrent-of-arrow "
    "fuego-amigo fuego-cruzado fuego-de-cobertura fuego-enemigo bajo-el-fuego linea-de-fuego "
    "fuego-fatuo fuegos-fatuos fuego-de-campamento viento-helado agua-helada aguas-heladas "
    "silencio-helado niebla-de-guerra espina-dorsal torrente-de-flecha"
)
#: An aspect may say that the thing is not there: "No fire", "Fuego apagado".
DENIALS_BEFORE = "no not without sin ni"
DENIALS_AFTER = (
    "out is-out put-out gone is-gone free doused extinguished lifted melted cleared "
    "apagado apagada extinguido sofocado disipada disipado derretido"
)


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})(?:e?s)?"


@lru_cache(maxsize=4096)
def effects_named(words: str) -> tuple[Effect, ...]:
    """Those that an aspect such as "En llamas" or "Thick fog" speaks of."""
    said = re.sub(rf"\b{_any_of(FALSE_FRIENDS)}\b", "", fold(words))
    denied_before = "".join(rf"(?<!\b{word}-)" for word in DENIALS_BEFORE.split())
    denied_after = rf"(?!-{_any_of(DENIALS_AFTER)}$)"
    return in_order(
        effect
        for effect, names in WORDS.items()
        if re.search(rf"{denied_before}\b{_any_of(names)}\b{denied_after}", said)
    )


def in_order(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Each comes once, and an inferno takes the place of a fire."""
    found = set(effects)
    if "inferno" in found:
        found.discard("fire")
    return tuple(effect for effect in get_args(Effect) if effect in found)
