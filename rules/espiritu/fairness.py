"""Is this fight fair? An estimate that narrows, and changes that would make it so.

The work comes as generators that yield after each move, so that a window can do a little at a time.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from bosque import RuleError
from bosque.simulation.autoplay import own_bot, play_out
from bosque.simulation.forecast import Share
from maps.model import ZoneMap, per_map
from rules.espiritu.bot.verdict import verdict
from rules.espiritu.campaign.rehearsal import with_the_party
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.game import Espiritu
from rules.espiritu.model.cast import ElvenCampaign
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.rebalance import Rebalance, change_in_words
from rules.espiritu.scene.aims import own_side
from rules.espiritu.scene.line_up import foes_in
from rules.espiritu.translation import N_, _

Grade = Literal["easy", "fair", "hard", "deadly"]
#: W-38: each one's name, and the least chance of winning that has it.
GRADES: dict[Grade, tuple[str, float]] = {
    "easy": (N_("Easy"), 0.95),
    "fair": (N_("Fair fight"), 0.70),
    "hard": (N_("Hard"), 0.45),
    "deadly": (N_("Deadly"), 0),
}
#: W-38: a fight that costs an elf more often than this is not easy, however sure the win.
MOST_FALLS_IF_EASY = 0.25
#: The chance of winning that a proposal aims at.
MIDDLES: dict[Grade, float] = {"fair": 0.82, "hard": 0.57}
#: The fights for a first figure, and for a glance at a change that might be proposed.
FIRST, A_GLANCE = 5, 40
#: It stops once both intervals are this narrow, which is within 264 fights.
TIGHT = 0.12
NUMBERS, QUALITIES = (1, 2, 3, 4, 6, 8, 12, 16), (1, 2, 3)
#: What a scene's state holds that no fight turns on.
BESIDE_THE_FIGHT = (
    *("title", "sketch", "picture", "minutes", "former_names", "fighter_keys", "zone_keys"),
    *("places", "departed", "away", "arrivals"),
)
BESIDE_THE_GROUND = ("background", "flat", "season", "hour", "note")


@dataclass
class Estimate:
    fights: int = 0
    won: int = 0
    lost_an_elf: int = 0
    stalemates: int = 0

    @property
    def winning(self) -> Share:
        return Share(self.won, self.fights)

    @property
    def losing_an_elf(self) -> Share:
        return Share(self.lost_an_elf, self.fights)

    @property
    def is_known(self) -> bool:
        return self.fights >= FIRST

    @property
    def is_stalemate(self) -> bool:
        return 2 * self.stalemates > self.fights

    @property
    def is_tight(self) -> bool:
        intervals = (share.interval for share in (self.winning, self.losing_an_elf))
        return self.fights >= A_GLANCE and all(high - low <= TIGHT for low, high in intervals)

    @property
    def grade(self) -> Grade:
        """It goes by whole per cents, as they are shown beside it."""
        wins, falls = (round(100 * s.rate) / 100 for s in (self.winning, self.losing_an_elf))
        grade = next(each for each, (_name, least) in GRADES.items() if wins >= least)
        return "fair" if grade == "easy" and falls > MOST_FALLS_IF_EASY else grade

    @property
    def in_words(self) -> str:
        return _(GRADES[self.grade][0])

    def add(self, start: State, end: State) -> None:
        result, own = verdict(end), own_side(start)
        elves = [f for f in own if f.player] or own
        self.fights += 1
        if result is None:
            self.stalemates += 1
        elif result.winner == own[0].side:
            self.won += 1
        # A clock may have taken one of them off the scene.
        if any(end.fighters.get(elf.id, elf).out and not elf.out for elf in elves):
            self.lost_an_elf += 1


def winning_in_words(state: State) -> str:
    """With players on several sides, it says whose chance it is."""
    if len({fighter.side for fighter in state.standing if fighter.player}) < 2:
        return _("The elves win")
    return _("Victory: {side}", side=side_name(own_side(state)[0].side))


def can_be_judged(state: State) -> bool:
    return bool(state.map.zones and foes_in(state) and any(not f.out for f in own_side(state)))


def fight_to_judge(campaign: ElvenCampaign, scene: int) -> State | None:
    """A fight that is yet to begin, with the party as it is now."""
    state = campaign.stored(scene)
    if state.begun or state.is_talk:
        return None
    state = with_the_party(campaign, scene)
    return state if can_be_judged(state) else None


@per_map
def _the_ground_alone(zone_map: ZoneMap) -> ZoneMap:
    """It stays one object while the foes are edited, and so keeps the paths found on it."""
    blank = ZoneMap()
    return zone_map.but(**{name: getattr(blank, name) for name in BESIDE_THE_GROUND})


def the_fight_alone(state: State) -> State:
    """Two scenes that are alike in this have the same verdict."""
    blank, ground = State(), _the_ground_alone(state.map)
    return state.but(map=ground, **{name: getattr(blank, name) for name in BESIDE_THE_FIGHT})


def judging(
    state: State, estimate: Estimate, most: int | None = None, seed: int = 1
) -> Iterator[None]:
    """Adds fights to the estimate until it is tight. The same scene gives the same figures."""
    game = Espiritu()
    while not (estimate.is_tight or estimate.fights == most):
        end = state
        for _move, outcome in play_out(
            game, state, f"{seed}/{estimate.fights}", partial(own_bot, game)
        ):
            end = outcome.state
            yield
        estimate.add(state, end)


class Proposal(NamedTuple):
    change: Rebalance
    in_words: str
    state: State
    estimate: Estimate


def _after(campaign: ElvenCampaign, change: Rebalance) -> State:
    """The change is made before the party comes, just as it will be if it is applied."""
    copy = replace(campaign, changed={}, written={})
    play_in(copy, copy.here, change.play)
    return with_the_party(copy, copy.here)


def _glance_at(
    campaign: ElvenCampaign, change: Rebalance
) -> Generator[None, None, Proposal | None]:
    state = with_the_party(campaign, campaign.here)
    try:
        after = _after(campaign, change)
    except RuleError:
        return None
    if after.fighters == state.fighters:
        return None
    proposal = Proposal(change, change_in_words(state, after, change.quality), after, Estimate())
    yield from judging(after, proposal.estimate, A_GLANCE)
    return proposal


def _best_of(
    campaign: ElvenCampaign, changes: Iterator[Rebalance], aim: float, harder: int
) -> Generator[None, None, Proposal | None]:
    """Tries ever larger changes until one passes the aim, and gives the nearer of the last two."""
    tried: list[Proposal] = []
    for change in changes:
        if (proposal := (yield from _glance_at(campaign, change))) is None:
            break
        tried.append(proposal)
        if (aim - proposal.estimate.winning.rate) * harder >= 0:
            break
    for proposal in tried[-2:]:
        yield from judging(proposal.state, proposal.estimate, 3 * A_GLANCE)
    return min(tried[-2:], key=lambda each: abs(each.estimate.winning.rate - aim), default=None)


def proposing(
    campaign: ElvenCampaign, now: Estimate, wanted: Grade, found: list[Proposal]
) -> Iterator[None]:
    """Tries by number, by quality and then by both. Those that will do stay, or the nearest."""
    state = with_the_party(campaign, campaign.here)
    yield from judging(state, now)
    aim, change = MIDDLES[wanted], Rebalance(spare=own_side(state)[0].side).but
    harder = 1 if now.winning.rate > aim else -1

    def offer(changes: Iterator[Rebalance], towards: int) -> Generator[None, None, Proposal | None]:
        if proposal := (yield from _best_of(campaign, changes, aim, towards)):
            found.append(proposal)
            yield from judging(proposal.state, proposal.estimate)
        return proposal

    yield from offer((change(number=harder * n) for n in NUMBERS), harder)
    by_quality = yield from offer((change(quality=harder * n) for n in QUALITIES), harder)
    if by_quality and all(each.estimate.grade != wanted for each in found):
        harder = 1 if by_quality.estimate.winning.rate > aim else -1
        yield from offer((by_quality.change.but(number=harder * n) for n in NUMBERS), harder)
    nearest = sorted(found, key=lambda each: abs(each.estimate.winning.rate - aim))[:1]
    found[:] = [each for each in found if each.estimate.grade == wanted] or nearest
