"""The whole campaign at a glance, for its GM: how each scene stands, and who is where."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bosque.words.text import fold
from maps.game import NEUTRAL_SIDE
from rules.espiritu.campaign.calendar import date_in_words, evening_under_way
from rules.espiritu.campaign.rehearsal import expected
from rules.espiritu.campaign.restarting import has_been_left
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import (
    ElvenCampaign,
    Person,
    cast,
    has_been_entered,
    is_open,
    party,
    players,
    scene_name,
)
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import foes_in, sides
from rules.espiritu.scene.recovery import stays_out
from rules.espiritu.translation import N_, _, ngettext
from rules.espiritu.views.token_faces import faces_in, token_faces

Stage = Literal["prepared", "in play", "played"]
STAGES: dict[Stage, str] = {
    "prepared": N_("Prepared"),
    "in play": N_("In play"),
    "played": N_("Played"),
}


class Likeness(NamedTuple):
    """Someone as their token shows them."""

    name: str
    side: int
    emblem: str
    portrait: str | None
    is_awaited: bool = False


class SceneSummary(NamedTuple):
    name: str
    stage: Stage
    about: str
    #: Such as "Here now". It is empty if nobody of the cast is there or awaited.
    presence: str
    people: list[Likeness]

    @property
    def stage_in_words(self) -> str:
        return _(STAGES[self.stage])


def _usual_side(sheet: Sheet) -> int:
    if is_neutral(sheet.side):
        return NEUTRAL_SIDE
    return 0 if sheet.player else 1


def likeness(campaign: ElvenCampaign, who: Person) -> Likeness:
    state, sheet = campaign.stored(who.scene), who.sheet
    faces = faces_in(state) if who.status == "present" else token_faces([sheet])
    side = sides(state).get(sheet.side, _usual_side(sheet))
    return Likeness(who.name, side, faces[who.id].emblem, sheet.portrait)


def in_order(people: Iterable[Person]) -> list[Person]:
    """The players' characters first, and the dead last."""
    return sorted(
        people,
        key=lambda who: (who.sheet.fate == "dead", not who.sheet.player, fold(who.name)),
    )


def stage_of(campaign: ElvenCampaign, scene: int) -> Stage:
    state = campaign.stored(scene)
    if not is_open(campaign, scene):
        return "prepared"
    if not all(map(stays_out, party(state))):
        return "in play"
    has_had_elves = party(state) or any(who.id in state.departed for who in players(campaign))
    was_played = state.prepared or has_been_entered(campaign, scene) or has_had_elves
    return "played" if was_played else "prepared"


def is_in_mid_fight(campaign: ElvenCampaign, scene: int) -> bool:
    state = campaign.stored(scene)
    return state.begun and not has_been_left(campaign, state)


def opens_at_home(campaign: ElvenCampaign) -> bool:
    """A lone scene has no need of a home page, and a fight goes on where it stopped."""
    is_a_campaign = bool(campaign.state.title or campaign.listed_scenes[1:])
    return is_a_campaign and not is_in_mid_fight(campaign, campaign.here)


def scene_to_continue(campaign: ElvenCampaign) -> int:
    """Where the party is. If it is split, the half that the GM or else the TV was with."""
    likeliest = [campaign.here, campaign.record.in_play, *campaign.listed_scenes]
    return next((n for n in likeliest if stage_of(campaign, n) == "in play"), campaign.here)


def continuing_in_words(campaign: ElvenCampaign) -> str:
    scene = scene_to_continue(campaign)
    name = scene_name(campaign, scene)
    if is_in_mid_fight(campaign, scene):
        return _("{scene}, round {n}", scene=name, n=campaign.stored(scene).round)
    return name


def _last_evening_in(campaign: ElvenCampaign, scene: int) -> Evening | None:
    for evening in reversed(campaign.state.evenings):
        ended = evening.ended
        last = campaign.last_place(scene) if ended is None else ended.get(str(scene), 0)
        if last > evening.began.get(str(scene), 0):
            return evening
    return None


def _what_it_holds(state: State) -> str:
    if state.is_talk:
        return _("Talk")
    foes = sum(foe.minions_standing or 1 for foe in foes_in(state))
    return ngettext("{n} foe", "{n} foes", foes) if foes else _("No foes yet")


def _about(campaign: ElvenCampaign, scene: int, stage: Stage) -> str:
    state = campaign.stored(scene)
    if is_in_mid_fight(campaign, scene):
        turn = _("{name}'s turn", name=state.actor.name) if state.actor else ""
        return " · ".join(filter(None, [_("Round {n}", n=state.round), turn]))
    about = _what_it_holds(state)
    if state.aftermath:
        about = ngettext("A fight of {n} round", "A fight of {n} rounds", state.aftermath.rounds)
    evening = _last_evening_in(campaign, scene) if stage == "played" else None
    return f"{_('Evening {n}', n=evening.number)} · {about}" if evening else about


def summary(campaign: ElvenCampaign, scene: int) -> SceneSummary:
    stage = stage_of(campaign, scene)
    there = [likeness(campaign, w) for w in in_order(cast(campaign)) if w.stands_in == scene]
    coming = in_order(expected(campaign, scene)) if stage == "prepared" else []
    awaited = [likeness(campaign, who)._replace(is_awaited=True) for who in coming]
    presence = _("Still there") if stage == "played" else _("Here now")
    if awaited or not there:
        presence = _("Awaited") if awaited else ""
    about = _about(campaign, scene, stage)
    return SceneSummary(scene_name(campaign, scene), stage, about, presence, [*awaited, *there])


def party_in_words(campaign: ElvenCampaign) -> str:
    able = (who for who in players(campaign) if not stays_out(who.sheet))
    elves = Counter(who.scene for who in able if who.status == "present")
    if len(elves) > 1:
        parts = (
            _("{n} in “{scene}”", n=count, scene=scene_name(campaign, scene))
            for scene, count in elves.most_common()
        )
        return _("The party is split: {parts}", parts=", ".join(parts))
    if elves:
        return _("The party is in “{scene}”", scene=scene_name(campaign, next(iter(elves))))
    return ""


def progress_in_words(campaign: ElvenCampaign) -> str:
    """The story's date, and how many evenings it has taken."""
    evenings = campaign.state.evenings
    played = ngettext("{n} evening played", "{n} evenings played", len(evenings))
    if under_way := evening_under_way(campaign):
        played = _("evening {n} is under way", n=under_way.number)
    return f"{date_in_words(campaign)} · {played}" if evenings else date_in_words(campaign)
