"""A seat for a new player, the writing of their elf, and the GM's answer to it."""

from dataclasses import replace
from functools import partial
from itertools import count
from typing import Literal

from bosque import RuleError
from bosque.game import Played
from bosque.model import Id, Label
from rules.espiritu.campaign import identity
from rules.espiritu.campaign.journey import way_in
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.character.blanks import Choices
from rules.espiritu.model.actions import AnyAction, Edit
from rules.espiritu.model.campaign_state import Home
from rules.espiritu.model.cast import CampaignAction, ElvenCampaign, is_open, party, person, players
from rules.espiritu.model.newcomers import (
    Newcomer,
    Note,
    StepId,
    as_accepted,
    dropped,
    for_the_blanks,
    newcomer,
    newcomer_at,
    newcomers,
    write_down,
)
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.joining import AddFighter
from rules.espiritu.moves.open_rolls import LastRoll
from rules.espiritu.scene.line_up import side_for
from rules.espiritu.translation import N_, _

MOST_NEWCOMERS = 12


def why_no_seat(campaign: ElvenCampaign) -> str:
    if len(newcomers(campaign)) < MOST_NEWCOMERS:
        return ""
    return _("At most {n} elves can be unfinished.", n=MOST_NEWCOMERS)


def why_unready(who: Newcomer) -> str:
    """A name is all that an elf needs. The rest can be filled in play."""
    return "" if who.choices.name else _("The elf needs a name first.")


def where_they_join(campaign: ElvenCampaign) -> int:
    """The party's scene, if the GM is looking at one where none of the party is."""
    scenes = [who.scene for who in players(campaign) if who.status == "present"]
    if campaign.here in scenes:
        return campaign.here
    return next((scene for scene in scenes if is_open(campaign, scene)), campaign.here)


def _refuse(why: str) -> None:
    if why:
        raise RuleError(why)


class OpenSeat(CampaignAction):
    """For a player who will make their own elf. The seats are "elf-1", "elf-2" and so on."""

    type: Literal["open_seat"] = "open_seat"
    player: Label = ""

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        _refuse(why_no_seat(campaign))
        homes, here = campaign.state.characters, campaign.stored(campaign.here).fighters
        seat = next(id for n in count(1) if (id := f"elf-{n}") not in (*homes, *here))
        home = Home(key=identity.new_key(campaign), scene=campaign.here)
        campaign.state = campaign.state.but(characters=homes | {seat: home})
        write_down(campaign, seat, Newcomer(seat=seat, player=self.player))


class DropSeat(CampaignAction):
    """What its player has written is kept, and `dropped: false` brings the seat back."""

    type: Literal["drop_seat"] = "drop_seat"
    seat: Id
    dropped: bool = True

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        gone = next((each for each in dropped(campaign) if each.seat == self.seat), None)
        if gone and not self.dropped:
            _refuse(why_no_seat(campaign))
        who = gone or newcomer_at(campaign, self.seat)
        write_down(campaign, self.seat, who.but(is_dropped=self.dropped))


class _OfASeat(CampaignAction):
    seat: Id

    @property
    def own_fighter(self) -> str | None:
        return self.seat


class DraftElf(_OfASeat):
    """What is left out stays as it is. For an elf in play, these are choices for its blanks."""

    type: Literal["draft_elf"] = "draft_elf"
    choices: Choices | None = None
    step: StepId | None = None

    players_fields = ("seat", "choices", "step")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who = newcomer(campaign, self.seat)
        if who and who.is_handed_in and self.by:
            raise RuleError(_("The GM has this elf now. Take it back to change it."))
        was = who or for_the_blanks(campaign, person(campaign, self.seat).id)
        choices = self.choices or was.choices
        if choices.portrait and choices.portrait not in campaign.record.images:
            raise RuleError(_("That picture is not in the game."))
        write_down(campaign, self.seat, was.but(choices=choices, step=self.step or was.step))


class HandIn(_OfASeat):
    """The elf is ready for the GM. With `ready: false`, its player takes it back."""

    type: Literal["hand_in"] = "hand_in"
    ready: bool = True

    players_fields = ("seat", "ready")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        if (who := newcomer(campaign, self.seat)) is None:
            raise RuleError(_("That elf is not being made."))
        if self.ready:
            _refuse(why_unready(who))
            who = who.but(was_sent_back=False, note="", step="sheet")
        write_down(campaign, self.seat, who.but(is_handed_in=self.ready))


class SendBack(CampaignAction):
    type: Literal["send_back"] = "send_back"
    seat: Id
    note: Note = ""

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who = newcomer_at(campaign, self.seat)
        who = who.but(is_handed_in=False, was_sent_back=True, note=self.note)
        write_down(campaign, self.seat, who)


class AcceptElf(CampaignAction):
    """The elf joins this scene. That is a step, and undoing it leaves the elf unfinished again."""

    type: Literal["accept_elf"] = "accept_elf"
    seat: Id

    name_for_undo = N_("Accepting an elf")

    @property
    def leaves_roll_open(self) -> bool:
        return True

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who, here = newcomer_at(campaign, self.seat), campaign.here
        _refuse(why_unready(who))
        elsewhere = [scene for scene in who.accepted_in if scene != here]
        for scene in elsewhere:
            # A step there puts an end to its redo, which would make the elf a second time.
            campaign.change(scene, campaign.stored(scene))
        write_down(campaign, self.seat, who.but(accepted_in=(*elsewhere, here)))
        play_in(campaign, here, partial(_join, campaign, who))


def _join(campaign: ElvenCampaign, who: Newcomer, play: Play) -> None:
    state, key = play.state, campaign.state.characters[who.seat].key
    if who.seat in state.fighters:
        state = identity.renamed(state, who.seat, identity.free_id(campaign, state, who.seat))
        campaign.closes_the_roll = True
    play.state = state.but(
        fighter_keys=state.fighter_keys | {who.seat: key}, accepted=(*state.accepted, who.seat)
    )
    _ElfJoins(type="accept_elf", who=who).play(play)


class _ElfJoins(Edit):
    """The part of an acceptance that is played in the scene."""

    who: Newcomer

    def play(self, play: Play) -> None:
        side, zone = side_for(play.state, "elf"), _where_the_party_began(play.state)
        AddFighter(fighter=self.who.sheet.but(side=side, zone=zone)).play(play)


def _where_the_party_began(state: State) -> str | None:
    """A hidden elf doesn't count, since a newcomer there would give the hiding place away."""
    began = state.opening.fighters if state.opening else {}
    in_sight = (each for each in party(state) if not (each.hidden or each.reserve))
    zones = (began.get(each.id, each).zone for each in in_sight)
    return next(filter(state.map.has, zones), None) or way_in(state)


def with_acceptances_as_edits(campaign: ElvenCampaign, roll: LastRoll) -> LastRoll:
    """An amended roll is played again in one scene, with the edits that have been made since."""

    def as_an_edit(step: Played[AnyAction]) -> Played[AnyAction]:
        if not isinstance(step.action, AcceptElf):
            return step
        who = as_accepted(campaign, step.action.seat)
        return replace(step, action=_ElfJoins(type=step.action.type, who=who))

    return replace(roll, steps=tuple(map(as_an_edit, roll.steps)))
