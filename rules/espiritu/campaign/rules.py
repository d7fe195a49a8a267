"""The campaign as the core sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bosque import PLAYERS, Action, Dice, OpenRoll, Option, Outcome, RuleError, Seat, Sitter
from bosque.campaign import Adventure, CampaignRules, Exported, NewScene, Stay
from bosque.model import Json
from bosque.storage.history import Record
from maps.edits import EditZones
from rules.espiritu.campaign import (
    adding_scenes,
    calendar,
    exporting,
    identity,
    rehearsal,
    restarting,
    seating,
    storing,
)
from rules.espiritu.campaign.adventure.handing_on import adventure_of
from rules.espiritu.campaign.newcomers import OpenSeat, why_no_seat, with_acceptances_as_edits
from rules.espiritu.campaign.whole_party import check_can_pick, grant_again
from rules.espiritu.combat.order import opening_of
from rules.espiritu.migration.saved_games import from_version_1
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.campaign_state import CampaignState
from rules.espiritu.model.cast import (
    CampaignAction,
    ElvenCampaign,
    has_been_entered,
    living_party,
    scene_name,
)
from rules.espiritu.model.events import Event
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.scene_setup import SetUpTable
from rules.espiritu.moves.story.advance import Advance
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.translation import _
from rules.espiritu.writing import notes
from rules.espiritu.writing.former_names import with_former_names


class ElvenCampaignRules(CampaignRules[State, CampaignState]):
    state_model = CampaignState
    lasting = frozenset({"title", "order", "characters", "keys_given"})

    def shown(self, campaign: ElvenCampaign, scene: int) -> State:
        return storing.shown(campaign, scene)

    def keep(self, campaign: ElvenCampaign, scene: int, outcome: Outcome[State, Event]) -> None:
        storing.keep(campaign, scene, *outcome)

    def play(self, campaign: ElvenCampaign, before: State, action: AnyAction, dice: Dice) -> None:
        if isinstance(action, CampaignAction):
            action.play_in_campaign(campaign)
            return
        if isinstance(action, Advance):
            check_can_pick(campaign, action.fighter)
        after, events = self.game.apply(before, action, dice)
        if notes.changes_only_notes(action):
            notes.write_down(campaign, campaign.here, after)
            return
        if isinstance(action, SetUpTable):
            given = {name: getattr(action, name) for name in storing.OF_THE_CAMPAIGN}
            campaign.state = campaign.state.but(**{k: v for k, v in given.items() if v is not None})
        if spent := after.minutes - before.minutes:
            keeps_time = calendar.keeps_time(campaign, campaign.here)
            now = calendar.minutes_here(campaign) + spent if keeps_time else before.minutes
            after = after.but(minutes=now)
        # Until the first roll, turn or compel, the GM may still be setting the scene.
        begins_play = dice.was_used or after.begun or as_scene_action(action).begins_play
        if after.prepared is None and begins_play:
            after = after.but(prepared=opening_of(before))
        if isinstance(action, EditFighter | SetUpTable | EditZones):
            after = with_former_names(campaign, campaign.here, after)
        storing.keep(campaign, campaign.here, after, events)

    def amend(
        self, campaign: ElvenCampaign, roll: OpenRoll[State, AnyAction], action: Any, dice: Dice
    ) -> None:
        """The edits since the roll are played again, and must not write or name anything anew."""
        roll = with_acceptances_as_edits(campaign, roll)
        (after, events), now = self.game.amend(roll, action, dice), roll.now
        grant_again(play := Play(after, dice), now)
        after = play.state.but(
            fighter_keys=now.fighter_keys,
            zone_keys=now.zone_keys,
            away=now.away,
            accepted=now.accepted,
            prepared=now.prepared,
            former_names=now.former_names,
            minutes=now.minutes,
        )
        storing.store(campaign, campaign.here, after, [*events, *play.events])

    def restart(self, campaign: ElvenCampaign, before: State, dice: Dice) -> None:
        if not restarting.has_been_left(campaign, before):
            super().restart(campaign, before, dice)
            return
        after, events = self.game.restart(restarting.with_the_past_settled(before), dice)
        # The story has moved on, so this is preparation.
        storing.keep(campaign, campaign.here, after, [each.but(secret=True) for each in events])

    def admit(
        self, campaign: ElvenCampaign, added: Mapping[int, NewScene]
    ) -> Sequence[tuple[int, Action]]:
        return adding_scenes.admit(campaign, added)

    def after_undo_or_redo(self, campaign: ElvenCampaign, scene: int) -> None:
        identity.note_who_is_in(campaign, scene)
        if living_party(campaign.stored(scene)):
            campaign.record.scenes[scene].put_away = False

    def check_can_put_away(self, campaign: ElvenCampaign, scene: int) -> None:
        if elves := living_party(campaign.stored(scene)):
            refusal = _(
                "Still in “{scene}”: {names}. Send them elsewhere first.",
                scene=scene_name(campaign, scene),
                names=", ".join(elf.name for elf in elves),
            )
            raise RuleError(refusal)

    def title(self, campaign: ElvenCampaign) -> str:
        return seating.title(campaign) or self.game.title

    def order(self, state: CampaignState) -> Sequence[int]:
        return state.order

    def rehearsal(self, campaign: ElvenCampaign, scene: int) -> State | None:
        rehearsed = rehearsal.rehearsed(campaign, scene)
        return storing.shown(rehearsed, scene) if rehearsed else None

    def view(self, campaign: ElvenCampaign, seat: Seat) -> Json:
        return seating.campaign_view(campaign, seat)

    def seats(self, campaign: ElvenCampaign) -> Sequence[Sitter]:
        return seating.sitters(campaign)

    def new_seat(self, campaign: ElvenCampaign, player: str) -> Option[Action] | None:
        opening = OpenSeat(player=player)
        return Option("new_seat", _("Make a new elf"), opening, closed=why_no_seat(campaign))

    def scene_of(self, campaign: ElvenCampaign, seat: Seat) -> int | None:
        if seat == PLAYERS:
            return seating.scene_of_the_table(campaign)
        who = seating.seated(campaign, seat)
        return who.scene if who else None

    def while_waiting(self, campaign: ElvenCampaign, seat: Seat) -> State | None:
        who = seating.seated(campaign, seat)
        return seating.alone(campaign, who) if who and seating.is_waiting(campaign, who) else None

    def stays(self, campaign: ElvenCampaign, seat: Seat) -> Iterator[Stay]:
        who = seating.seated(campaign, seat)
        return seating.stays(campaign, who) if who else super().stays(campaign, seat)

    def has_been_entered(self, campaign: ElvenCampaign, scene: int) -> bool:
        return has_been_entered(campaign, scene)

    def export(self, campaign: ElvenCampaign, scene: int, is_alone: bool) -> Exported:
        return exporting.exported(campaign, scene, is_alone)

    def adventure(self, campaign: ElvenCampaign) -> Adventure:
        return adventure_of(campaign)

    def migrate(self, record: Record) -> None:
        if record.state_version == 1:
            from_version_1(record)
        else:
            super().migrate(record)
