from pydantic import PrivateAttr

from bosque import Model


class Hero(Model):
    name: str
    wounds: int = 0
    armour: int = 0


class Spy(Hero):
    _alias: str = PrivateAttr("Grey")


def test_but_gives_what_pydantics_own_copy_gives():
    """It fills the copy by hand, so this fails if pydantic comes to keep anything more."""
    for hero in (Hero(name="Aiko"), Spy(name="Aiko")):
        own, theirs = hero.but(wounds=1), hero.model_copy(update={"wounds": 1})
        for slot in Model.__base__.__slots__:
            assert getattr(own, slot) == getattr(theirs, slot)
        assert (own.wounds, hero.wounds, hero.model_fields_set) == (1, 0, {"name"})
