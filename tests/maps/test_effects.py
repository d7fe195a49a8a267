"""Fire, smoke and the like: the words that ask for them, and where they are painted."""

from typing import get_args

import pytest
import shapely

from maps.effects import Effect, effects_named
from maps.scenery import Prop, Scenery, Tint
from maps.scenery.effects.stage import EFFECT_REACH, lettering_at
from maps.scenery.figures import Layer
from maps.scenery.site import Site
from maps.shapes import polygon
from tests.maps.test_relief_scenery import box, edited, linked, ravine, without

NAMED = {
    "fire": ["On fire", "En llamas", "¡Arde el puente!", "Burning ropes", "Incendio", "FUEGO"],
    "inferno": ["A raging inferno", "Tormenta de fuego"],
    "smoke": ["Thick smoke", "Lleno de humo"],
    "mist": ["Niebla espesa", "Morning mists", "Bruma"],
    "ice": ["Thin ice", "Suelo helado", "Escarcha"],
    "webs": ["Telarañas", "Tela de araña", "Giant webs", "Cobwebs"],
    "thorns": ["Thorny", "Zarzas", "Espinos"],
    "current": ["Swift current", "Corriente rápida"],
    "dread": ["Haunted", "Pavor"],
}
INNOCENT = [
    "Firefly glade", "Fireplace", "Covering fire", "Fuego cruzado", "Fuegos fatuos",
    "Humor de perros", "Mistletoe", "Nice and quiet", "Hawthorn", "Web of lies", "Gente corriente",
    "Corriente de aire", "Fog of war", "Sin niebla", "No fire", "The fire is out", "Fuego apagado",
    "Por la tarde", "Viento helado", "El bosque llama", "",
]  # fmt: skip


@pytest.mark.parametrize("effect", NAMED)
def test_an_aspect_names_its_effect_in_either_language(effect):
    assert {effects_named(words) for words in NAMED[effect]} == {(effect,)}


def test_there_are_no_false_friends():
    assert [words for words in INNOCENT if effects_named(words)] == []


def test_an_aspect_may_name_several():
    assert effects_named("Fuego y humo") == ("smoke", "fire")
    assert effects_named("Smoke without fire") == ("smoke",)


def props(figures, *layers):
    return [f for f in figures if isinstance(f, Prop) and (f.layer in layers or not layers)]


@pytest.mark.parametrize("effect", get_args(Effect))
def test_each_shows_on_any_zone_and_on_paper_and_stays_near(effect):
    tiny = linked([{"id": "west", "shape": box(0, 0, 30, 24)}])
    for zone_map, key in ((ravine(), "bridge"), (ravine(), "lower"), (tiny, "west")):
        figures = Scenery(zone_map).effect(key, effect)
        near = polygon(zone_map.zone(key)).buffer(EFFECT_REACH)
        assert all(near.contains(shapely.Point(p.x, p.y).buffer(p.size)) for p in props(figures))
        drawn = (f.symbol.shapes if isinstance(f, Prop) else [f] for f in figures)
        paints = [shape.paint for shapes in drawn for shape in shapes]
        assert any(map(Tint(saves_ink=True).of, paints))


def test_an_inferno_is_larger_than_a_fire():
    fire, inferno = (
        sum(flame.size**2 for flame in props(Scenery(ravine()).effect("west", each), Layer.FLAME))
        for each in ("fire", "inferno")
    )
    assert inferno > 2 * fire


@pytest.mark.parametrize("effect", ["smoke", "fire", "inferno"])
def test_smoke_keeps_off_every_name(effect):
    scenery = Scenery(ravine())
    names = shapely.union_all(
        [lettering_at(Site(scenery.land, zone).label_spot) for zone in scenery.map.zones]
    )
    puffs = props(scenery.effects({"west": [effect], "lower": [effect]}), Layer.SMOKE)
    assert puffs
    assert not any(names.dwithin(shapely.Point(each.x, each.y), each.size / 2) for each in puffs)


def test_what_is_under_a_bridge_stays_under_it_until_the_bridge_falls():
    def on_the_span(scenery):
        return [p for p in props(scenery.effect("upper", "thorns")) if 60 < p.y < 120]

    bridged = Scenery(ravine())
    assert not on_the_span(bridged)
    assert on_the_span(Scenery(without(ravine(), "bridge"), bridged))


def test_a_zone_that_is_wholly_covered_shows_none():
    covered = edited(ravine(), "bridge", shape=tuple(box(180, -20, 460, 250)))
    assert Scenery(covered).effect("upper", "fire") == []
