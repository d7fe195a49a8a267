"""BH-23 to BH-32: a clan or a samurai, a step at a time. Each choice replies with the new draft."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bosque import Dice, Option
from bosque.model import LONGEST_PROSE
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import creation, library
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.sheet import Clan, Holding, Recruit
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts.options import (
    ActionBlank,
    ActionOption,
    checked,
    listing,
    text_blank,
    toggled,
    typed,
    with_value,
    without,
)
from rules.blood_honor.translation import _

ClanOrSamurai = Literal["clan", "samurai"]


class GuideStep(NamedTuple):
    title: str
    about: str
    #: The fields of the draft that can be wrong in it.
    checks: tuple[str, ...]
    #: Each is a heading with its options.
    choices: Sequence[ActionOption] = ()
    blanks: Sequence[ActionBlank] = ()
    #: On a samurai's last step, what they come to with every bonus.
    virtues: str = ""


@dataclass(frozen=True)
class Guide:
    title: str
    steps: tuple[GuideStep, ...]
    mistakes: tuple[creation.Mistake, ...]
    finish: ActionOption
    #: None until there is a draft.
    discard: AnyAction | None
    #: Whether rolling one would throw choices away.
    has_choices: bool
    #: A real die for `finish`, as it was typed.
    die: str = ""

    def mistakes_in(self, step: GuideStep) -> list[str]:
        return [mistake.why for mistake in self.mistakes if mistake.part in step.checks]

    @property
    def step_reached(self) -> int:
        """The number of the step after the last one that is in order."""
        done = [n for n, step in enumerate(self.steps) if not self.mistakes_in(step)]
        return min(done[-1] + 1, len(self.steps) - 1) if done else 0


class _Draft:
    """Makes the options and the blanks that change a draft."""

    def __init__(self, action: AnyAction, subject: ClanOrSamurai) -> None:
        self.action, self.subject = action, subject

    def but(self, field: str, value: object) -> AnyAction | None:
        """None if it changes nothing, which is no step to undo."""
        changed: AnyAction = with_value(self.action, (self.subject, field), value)
        return None if changed == self.action else changed

    def one_of(
        self, id: str, listed: lore.Lore, chosen: str | None, *, field: str = "", text: str = ""
    ) -> ActionOption:
        options = listing(f"{id}.", listed, lambda key: self.but(field or id, key), [chosen])
        return Option(id, text, options=options)

    def aspects(self, keys: Iterable[str], chosen: Sequence[str], fixed: str = "") -> ActionOption:
        def reply(key: str) -> AnyAction | None:
            return None if key == fixed else self.but("aspects", toggled(chosen, key))

        options = listing("aspect.", lore.ASPECTS, reply, chosen, keys)
        return Option("aspect", "", options=options)

    def words(self, field: str, text: str, value: str) -> ActionBlank:
        id = f"{self.subject}.{field}"
        return ActionBlank(
            id,
            text,
            reply=id,
            value=value,
            is_saved=True,
            action=self.action,
            path=(self.subject, field),
        )


def _clan(state: State) -> Clan:
    """The draft or, until there is one, the clan itself."""
    return state.drafts.clan or state.clan or Clan()


def rolled(state: State, subject: ClanOrSamurai, dice: Dice) -> AnyAction:
    """A draft with all but the words that were typed left to chance."""
    if subject == "clan":
        return actions.DraftClan(
            clan=library.keeping_words(_clan(state), library.random_clan(dice))
        )
    taken = [character.name for character in state.characters.values()]
    chance = library.random_samurai(dice, state.clan or Clan(), taken)
    return actions.DraftSamurai(
        samurai=library.keeping_words(state.drafts.samurai or Recruit(), chance)
    )


def clan_guide(state: State) -> Guide:
    clan = _clan(state)
    # A season may have ended since the draft was begun.
    found = actions.SetClan(clan=clan.but(mood=state.clan.mood if state.clan else None))
    return Guide(
        title=_("Clan {name}", name=clan.name) if clan.name else _("A new clan"),
        steps=tuple(_clan_steps(_Draft(actions.DraftClan(clan=clan), "clan"), clan)),
        mistakes=tuple(creation.clan_mistakes(clan)),
        finish=checked(
            state, "finish", _("Keep the changes") if state.clan else _("Found the clan"), found
        ),
        discard=actions.DraftClan() if state.drafts.clan else None,
        has_choices=library.has_choices(clan),
    )


def _clan_steps(make: _Draft, clan: Clan) -> Iterator[GuideStep]:
    about = _(
        "What is the lord like? His gift helps all his samurai, and his tag falls on them too."
    )
    name = make.words("daimyo_name", _("The Daimyo’s name"), clan.daimyo_name)
    yield GuideStep(
        _("Daimyo"), about, ("daimyo",), [make.one_of("daimyo", lore.DAIMYOS, clan.daimyo)], [name]
    )
    about = _("The clan reveres one Virtue. Its samurai gain +1 in it.")
    yield GuideStep(
        _("Virtue"), about, ("virtue",), [make.one_of("virtue", lore.VIRTUES, clan.virtue)]
    )
    about = _("Each player picks one holding, at rank 1. Two may pick the same.")
    yield GuideStep(_("Holdings"), about, (), _holdings(make, clan.holdings))
    about = _("Every clan has the first Aspect. Choose three more.")
    yield GuideStep(
        _("Aspects"),
        about,
        ("aspects",),
        [make.aspects(lore.ASPECTS, clan.aspects, fixed=lore.FIRST_ASPECT)],
    )
    truths = make.words("truths", _("Truths, one a line"), "\n".join(clan.truths))
    words = (
        make.words("name", _("The clan’s name"), clan.name),
        make.words("meaning", _("What the name means"), clan.meaning),
        make.words("meibutsu", _("Meibutsu: what the province makes best"), clan.meibutsu),
        make.words("colours", _("Colours"), clan.colours),
        make.words("crest", _("Crest (mon)"), clan.crest),
        replace(truths, is_long=True, limits=(0, LONGEST_PROSE), stored_as="lines"),
    )
    yield GuideStep(_("Name and truths"), lore.about(help.HELP, "BH-27"), ("name",), blanks=words)


def _holdings(make: _Draft, held: tuple[Holding, ...]) -> tuple[ActionOption, ActionOption]:
    more = listing(
        "holding.", lore.HOLDINGS, lambda kind: make.but("holdings", (*held, Holding(kind=kind)))
    )
    fewer = tuple(
        Option(f"held.{n}", name, make.but("holdings", without(held, n)), about=_("Remove"))
        for n, name in enumerate(lore.name_in(lore.HOLDINGS, each.kind) for each in held)
    )
    return Option("holding", "", options=more), Option("held", _("In the province"), options=fewer)


def samurai_guide(state: State, seat: str | None = None) -> Guide:
    """For the GM's draft, or for the one that a seat's player is making."""
    clan = state.clan or Clan()
    if seat is None:
        recruit = state.drafts.samurai or Recruit()
        make = _Draft(actions.DraftSamurai(samurai=recruit), "samurai")
    else:
        recruit = state.drafts.recruits[seat].but(id=seat)
        make = _Draft(actions.DraftRecruit(seat=seat, samurai=recruit), "samurai")
    first, *rest = _samurai_steps(make, recruit, clan)
    if seat is None:  # Real dice are the GM's to type.
        text = _("A real die for the age points (optional)")
        die = text_blank(state, "age_die", text, "add_samurai.die")
        first = first._replace(blanks=(*first.blanks, die))
    return Guide(
        title=recruit.name or _("A new samurai"),
        steps=(first, *rest),
        mistakes=tuple(creation.samurai_mistakes(recruit, clan)),
        finish=checked(state, "finish", _("Join the clan"), actions.AddSamurai(samurai=recruit)),
        discard=actions.DraftSamurai() if state.drafts.samurai else None,
        has_choices=library.has_choices(recruit),
        die=typed(state, "add_samurai.die"),
    )


def _samurai_steps(make: _Draft, recruit: Recruit, clan: Clan) -> Iterator[GuideStep]:
    final = creation.final_virtues(recruit, clan)
    words = (
        make.words("name", _("Name"), recruit.name),
        make.words("meaning", _("What the name means"), recruit.meaning),
        make.words("concept", _("Concept"), recruit.concept),
        make.words("reputation", _("Known for: the first Reputation"), recruit.reputation),
    )
    about = _("A name gives a die whenever its meaning fits the risk.")
    yield GuideStep(_("Name"), about, ("name", "reputation"), blanks=words)
    about = _("The samurai’s duty. It gives 3 dice to any risk that is part of it.")
    yield GuideStep(_("Giri"), about, ("giri",), [make.one_of("giri", lore.GIRI, recruit.giri)])
    about = _(
        "Give out 4, 3, 3, 2, 2 and one Weakness. The clan adds 1 to {virtue}, unless it is "
        "the Weakness.",
        virtue=lore.name_in(lore.VIRTUES, clan.virtue or ""),
    )
    ranks = tuple(_ranks(make, recruit, virtue, final[virtue]) for virtue in lore.VIRTUES)
    yield GuideStep(_("Virtues"), about, ("virtues",), ranks)
    about = _(
        "Invoking an Aspect gives 3 dice. Obeying its compel earns 1 Honour, and refusing costs 3."
    )
    yield GuideStep(
        _("Aspects"), about, ("aspects",), [make.aspects(clan.aspects, recruit.aspects)]
    )
    total = " · ".join(f"{lore.name_in(lore.VIRTUES, v)} {rank}" for v, rank in final.items())
    choices, blanks = _advantage(make, recruit)
    yield GuideStep(
        _("Advantage"), "", ("advantage",), choices=choices, blanks=blanks, virtues=total
    )


def _ranks(make: _Draft, recruit: Recruit, virtue: str, final: int) -> ActionOption:
    given = recruit.virtues.get(virtue)
    options = tuple(
        Option(
            f"{virtue}.{rank}",
            str(rank or _("Weakness")),
            make.but("virtues", recruit.virtues | {virtue: rank}),
            is_chosen=rank == given,
            can_be_taken_back=True,
        )
        for rank in dict.fromkeys(creation.VIRTUE_RANKS)
    )
    name, about = lore.name_in(lore.VIRTUES, virtue), lore.about(lore.VIRTUES, virtue)
    bonus = f"→ {final}" if given and final != given else ""
    return Option(virtue, name, options=options, cost=bonus, about=about)


def _advantage(make: _Draft, recruit: Recruit) -> tuple[list[ActionOption], list[ActionBlank]]:
    about = lore.about(lore.ADVANTAGES, recruit.advantage or "")
    which = replace(make.one_of("advantage", lore.ADVANTAGES, recruit.advantage), about=about)
    if recruit.advantage in ("outsider", "blessed-virtue"):
        rises = recruit.advantage == "outsider"
        text = _("Which Virtue rises?") if rises else _("Which Virtue drops?")
        other = make.one_of(
            "other", lore.VIRTUES, recruit.other_virtue, field="other_virtue", text=text
        )
        return [which, other], []
    if recruit.advantage == "extra-aspect":
        extra, text = recruit.extra_aspect or "", _("The fourth Aspect")
        listed = make.one_of("extra", lore.ASPECTS, extra, field="extra_aspect", text=text)
        own = make.words(
            "extra_aspect", _("Or one of your own"), "" if extra in lore.ASPECTS else extra
        )
        return [which, listed], [replace(own, stored_as="optional")]
    if recruit.advantage == "blood-oath":
        return [which], [make.words("oath", _("The oath"), recruit.oath)]
    return [which], []


def unfinished(state: State) -> Iterator[tuple[ClanOrSamurai, str]]:
    """The drafts that can be taken up again, each with its name."""
    if clan := state.drafts.clan:
        yield "clan", clan.name or _("A new clan")
    if state.clan and (recruit := state.drafts.samurai):
        yield "samurai", recruit.name or _("A new samurai")
