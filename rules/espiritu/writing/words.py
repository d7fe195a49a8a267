"""What players say to the GM alone. Each word is a document, so undo passes it by."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bosque import RuleError
from bosque.model import Id
from rules.espiritu.character.ids import FighterId
from rules.espiritu.model.actions import LONGEST_LINE
from rules.espiritu.model.cast import CampaignAction, ElvenCampaign
from rules.espiritu.model.newcomers import writer
from rules.espiritu.translation import _

WORD = "word:"


class Word(NamedTuple):
    id: str
    #: The seat that sent it, and that character's name at the time.
    seat: str
    name: str
    text: str
    has_been_read: bool


def words_to_the_gm(campaign: ElvenCampaign) -> list[Word]:
    """The oldest first."""
    documents = {id: campaign.document(id) for id in campaign.document_ids if id.startswith(WORD)}
    words = (
        Word(id, each.seen_by[0], each.title, each.text, bool(each.data.get("has_been_read")))
        for id, each in documents.items()
    )
    return sorted(words, key=lambda word: int(word.id.removeprefix(WORD)))


class TellTheGm(CampaignAction):
    """A player's word to the GM alone. It is writing, so undo never takes it."""

    type: Literal["tell_gm"] = "tell_gm"
    fighter: FighterId
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]

    players_fields = ("fighter", "text")

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who = writer(campaign, self.fighter)
        id = f"{WORD}{len(words_to_the_gm(campaign)) + 1}"
        campaign.write(id, title=who.name, text=self.text, seen_by=(who.id,))


class MarkWordRead(CampaignAction):
    type: Literal["mark_word_read"] = "mark_word_read"
    #: Its document's id.
    word: Id

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        if all(word.id != self.word for word in words_to_the_gm(campaign)):
            raise RuleError(_("No player has sent the word “{id}”.", id=self.word))
        campaign.write(self.word, data={"has_been_read": True})
