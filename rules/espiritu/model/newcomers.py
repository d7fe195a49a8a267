"""Elves who are still being made. Each is a document, so undo passes it by.

A newcomer's seat is the id that their elf will have. So their phone, their notes and whatever
is shared with them carry on once the GM has accepted the elf.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bosque import Model, RuleError
from bosque.audience import Owners, Public
from bosque.model import Id, Label
from bosque.words.text import suggestion
from rules.espiritu.character.blanks import Choices, with_choices
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.campaign_state import Count
from rules.espiritu.model.cast import ElvenCampaign, Person, person
from rules.espiritu.translation import _

NEWCOMER, BLANKS = "newcomer:", "blanks:"
StepId = Literal["name", "aspects", "skills", "stunts", "gear", "sheet"]
STEP_IDS: tuple[StepId, ...] = get_args(StepId)
LONGEST_NOTE = 200
Note = Annotated[str, Field(max_length=LONGEST_NOTE)]


class Unfinished(Model):
    """What a player has chosen so far, and the step that they are at."""

    choices: Public[Choices] = Choices()
    step: Public[StepId] = "name"


class Newcomer(Unfinished):
    seat: Public[Id]
    #: The name that the player gave as they asked to come in.
    player: Public[Label] = ""
    is_handed_in: Public[bool] = False
    was_sent_back: Owners[bool] = False
    #: What the GM said in sending it back.
    note: Owners[Note] = ""
    is_dropped: bool = False
    #: The scenes in which it has been accepted, whether or not that step still stands.
    accepted_in: tuple[Count, ...] = ()

    @property
    def owner(self) -> str:
        return self.seat

    @property
    def name(self) -> str:
        unnamed = _("{player}'s elf", player=self.player) if self.player else _("A new elf")
        return self.choices.name or unnamed

    @property
    def blank_sheet(self) -> Sheet:
        sheet = Sheet(id=self.seat, name=_("A new elf"), side=_("Elves"), player=True)
        return sheet.but(name=self.name, fate_points=refresh_of(sheet))

    @property
    def sheet(self) -> Sheet:
        return with_choices(self.blank_sheet, self.choices)


def _not_accepted(campaign: ElvenCampaign, seat: str) -> Newcomer | None:
    data = campaign.document(NEWCOMER + seat).data
    if not data or any(seat in campaign.stored(n).accepted for n in data.get("accepted_in", ())):
        return None
    return Newcomer.model_validate(data)


def _all_not_accepted(campaign: ElvenCampaign) -> list[Newcomer]:
    found = (_not_accepted(campaign, seat) for seat in campaign.state.characters)
    return [each for each in found if each]


def newcomer(campaign: ElvenCampaign, seat: object) -> Newcomer | None:
    found = _not_accepted(campaign, seat) if isinstance(seat, str) else None
    return found if found and not found.is_dropped else None


def newcomers(campaign: ElvenCampaign) -> list[Newcomer]:
    """In the order in which they came."""
    return [each for each in _all_not_accepted(campaign) if not each.is_dropped]


def dropped(campaign: ElvenCampaign) -> list[Newcomer]:
    return [each for each in _all_not_accepted(campaign) if each.is_dropped]


def newcomer_at(campaign: ElvenCampaign, seat: str) -> Newcomer:
    """Raises RuleError if there is none."""
    if found := newcomer(campaign, seat):
        return found
    seats = (each.seat for each in newcomers(campaign))
    unknown = _("No elf is being made in the seat “{seat}”.", seat=seat)
    raise RuleError(unknown + suggestion(seat, seats))


def as_accepted(campaign: ElvenCampaign, seat: str) -> Newcomer:
    """Nothing writes to a newcomer while their acceptance stands."""
    return Newcomer.model_validate(campaign.document(NEWCOMER + seat).data)


def as_person(campaign: ElvenCampaign, who: Newcomer) -> Person:
    home = campaign.state.characters[who.seat]
    return Person(who.sheet, home.key, home.scene, "off stage")


def writer(campaign: ElvenCampaign, seat: str) -> Person:
    """A player can keep notes and write to the GM before their elf is accepted."""
    who = newcomer(campaign, seat)
    return as_person(campaign, who) if who else person(campaign, seat)


def for_the_blanks(campaign: ElvenCampaign, seat: str) -> Unfinished:
    """What the player of an elf who is in play has chosen, and not yet put on the sheet."""
    return Unfinished.model_validate(campaign.document(BLANKS + seat).data)


def write_down(campaign: ElvenCampaign, seat: str, unfinished: Unfinished) -> None:
    prefix = NEWCOMER if isinstance(unfinished, Newcomer) else BLANKS
    campaign.write(prefix + seat, data=unfinished.model_dump(mode="json", exclude_defaults=True))
