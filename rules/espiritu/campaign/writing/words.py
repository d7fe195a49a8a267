"""What players say to the GM alone. Each word is a document, so undo passes it by."""

from typing import NamedTuple

from bosque import RuleError
from rules.espiritu import actions
from rules.espiritu.campaign.cast import ElvenCampaign, person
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


def tell_the_gm(campaign: ElvenCampaign, action: actions.TellTheGm) -> None:
    who = person(campaign, action.fighter)
    id = f"{WORD}{len(words_to_the_gm(campaign)) + 1}"
    campaign.write(id, title=who.name, text=action.text, seen_by=(who.id,))


def mark_word_read(campaign: ElvenCampaign, action: actions.MarkWordRead) -> None:
    if all(word.id != action.word for word in words_to_the_gm(campaign)):
        raise RuleError(_("No player has sent the word “{id}”.", id=action.word))
    campaign.write(action.word, data={"has_been_read": True})
