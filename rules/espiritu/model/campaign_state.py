"""The campaign's own state, which is stored beside its scenes."""

from typing import Annotated

from pydantic import Field, model_validator

from bosque import Model
from bosque.model import Id, Label, Name, Prose
from rules.espiritu.migration.scenarios import without_revision
from rules.espiritu.model.house_rules import HouseRules

Count = Annotated[int, Field(ge=0)]
Seats = Annotated[tuple[Id, ...], Field(max_length=100)]


class PlayersText(Model):
    """What the players may be given to read of a scene, a zone or a character."""

    text: Prose = ""
    shared: bool = False
    seen_by: Seats = ()


class NotebookPage(Model):
    """One of the campaign's own, as a scenario or an action gives it."""

    title: Name
    text: Prose = ""
    shared: bool = False
    #: If there are any, these seats read it and no other.
    seen_by: Seats = ()
    removed: bool = False
    #: Links to these still lead here.
    former_titles: tuple[Name, ...] = ()
    #: It was drafted as a recap, and stays one whatever is then written in it.
    is_recap: bool = False

    _as_it_is_now = model_validator(mode="before")(without_revision)


class Evening(Model):
    """W-34. Its ends are told by the place of each scene's last step, by the scene's number."""

    number: Count
    date: Label = ""
    began: dict[str, Count] = Field(default_factory=dict)
    ended: dict[str, Count] | None = None


class Home(Model):
    """Whose a character's id is, and the scene that last held their sheet."""

    key: Count
    scene: Count


class CampaignState(Model):
    #: With none, it goes by its first scene.
    title: Label = ""
    #: The scenes' numbers, as the GM has arranged them.
    order: tuple[Count, ...] = ()
    house: HouseRules = HouseRules()
    #: Until the GM sets one of these three, each scene has that of its scenario.
    long_shots: bool | None = None
    gm_pool_by_players: bool | None = None
    show_odds: bool | None = None
    evenings: tuple[Evening, ...] = ()
    #: Every id that a character has ever had. Undo leaves it here, so it is never given again.
    characters: dict[Id, Home] = Field(default_factory=dict)
    #: Each fighter, zone and arrival gets the next number as its key.
    keys_given: Count = 0
