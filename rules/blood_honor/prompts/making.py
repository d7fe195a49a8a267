"""BH-23 to BH-32: a clan or a samurai, a step at a time. Each choice replies with the new draft."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from bosque import Dice, Option
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import creation, library
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.sheet import Clan, Holding, Recruit
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts.options import (
    Blank,
    Move,
    draft,
    listing,
    move,
    toggled,
    typed,
    with_value,
    without,
)
from rules.blood_honor.translation import _

Subject = Literal["clan", "samurai"]


class Step(NamedTuple):
    title: str
    about: str
    #: The fields of the draft that can be wrong in it.
    checks: tuple[str, ...]
    #: Each is a heading with its options.
    choices: Sequence[Move] = ()
    blanks: Sequence[Blank[Any]] = ()
    #: On a samurai's last step, what they come to with every bonus.
    virtues: str = ""


@dataclass(frozen=True)
class Guide:
    title: str
    steps: tuple[Step, ...]
    mistakes: tuple[creation.Mistake, ...]
    finish: Move
    #: None until there is a draft.
    discard: AnyAction | None
    #: Whether rolling one would throw choices away.
    has_choices: bool
    #: A real die for `finish`, as it was typed.
    die: str = ""

    def mistakes_in(self, step: Step) -> list[str]:
        return [mistake.why for mistake in self.mistakes if mistake.part in step.checks]


class _Draft:
    def __init__(self, state: State, subject: Subject) -> None:
        self.subject, self.action = subject, as_drafted(state, subject)
        self.now = getattr(self.action, subject)

    def but(self, field: str, value: object) -> AnyAction | None:
        """None if it changes nothing, which is no step to undo."""
        changed: AnyAction = with_value(self.action, (self.subject, field), value)
        return None if changed == self.action else changed

    def one_of(self, id: str, listed: lore.Lore, field: str = "", text: str = "") -> Move:
        field = field or id
        options = listing(
            f"{id}.", listed, lambda k: self.but(field, k), [getattr(self.now, field)]
        )
        return Move(id, text, options=options)

    def aspects(self, keys: Iterable[str], fixed: str = "") -> Move:
        def reply(key: str) -> AnyAction | None:
            return None if key == fixed else self.but("aspects", toggled(self.now.aspects, key))

        options = listing("aspect.", lore.ASPECTS, reply, self.now.aspects, keys)
        return Move("aspect", "", options=options)

    def words(self, field: str, text: str) -> Blank[Any]:
        id, value = f"{self.subject}.{field}", getattr(self.now, field)
        return Blank(id, text, value, self.action, (self.subject, field))


def _clan(state: State) -> Clan:
    """The draft or, until there is one, the clan itself."""
    return state.drafts.clan or state.clan or Clan()


def as_drafted(state: State, subject: Subject) -> AnyAction:
    if subject == "clan":
        return actions.DraftClan(clan=_clan(state))
    return actions.DraftSamurai(samurai=state.drafts.samurai or Recruit())


def rolled(state: State, subject: Subject, dice: Dice) -> AnyAction:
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
        _("Clan {name}", name=clan.name) if clan.name else _("A new clan"),
        tuple(_clan_steps(_Draft(state, "clan"), clan)),
        tuple(creation.clan_mistakes(clan)),
        move(state, "finish", _("Keep the changes") if state.clan else _("Found the clan"), found),
        actions.DraftClan() if state.drafts.clan else None,
        library.has_choices(clan),
    )


def _clan_steps(make: _Draft, clan: Clan) -> Iterator[Step]:
    about = _(
        "What is the lord like? His gift helps all his samurai, and his tag falls on them too."
    )
    name = make.words("daimyo_name", _("The Daimyo’s name"))
    yield Step(_("Daimyo"), about, ("daimyo",), [make.one_of("daimyo", lore.DAIMYOS)], [name])
    about = _("The clan reveres one Virtue. Its samurai gain +1 in it.")
    yield Step(_("Virtue"), about, ("virtue",), [make.one_of("virtue", lore.VIRTUES)])
    about = _("Each player picks one holding, at rank 1. Two may pick the same.")
    yield Step(_("Holdings"), about, (), _holdings(make, clan.holdings))
    about = _("Every clan has the first Aspect. Choose three more.")
    yield Step(_("Aspects"), about, ("aspects",), [make.aspects(lore.ASPECTS, lore.FIRST_ASPECT)])
    words = (
        make.words("name", _("The clan’s name")),
        make.words("meaning", _("What the name means")),
        make.words("meibutsu", _("Meibutsu: what the province makes best")),
        make.words("colours", _("Colours")),
        make.words("crest", _("Crest (mon)")),
        replace(make.words("truths", _("Truths, one a line")), is_long=True),
    )
    yield Step(_("Name and truths"), lore.about(help.HELP, "BH-27"), ("name",), blanks=words)


def _holdings(make: _Draft, held: tuple[Holding, ...]) -> tuple[Move, Move]:
    more = listing(
        "holding.", lore.HOLDINGS, lambda kind: make.but("holdings", (*held, Holding(kind=kind)))
    )
    fewer = tuple(
        Option(f"held.{n}", name, make.but("holdings", without(held, n)), about=_("Remove"))
        for n, name in enumerate(lore.name_in(lore.HOLDINGS, each.kind) for each in held)
    )
    return Move("holding", "", options=more), Move("held", _("In the province"), options=fewer)


def samurai_guide(state: State) -> Guide:
    recruit, clan = state.drafts.samurai or Recruit(), state.clan or Clan()
    return Guide(
        recruit.name or _("A new samurai"),
        tuple(_samurai_steps(state, recruit, clan)),
        tuple(creation.samurai_mistakes(recruit, clan)),
        move(state, "finish", _("Join the clan"), actions.AddSamurai(samurai=recruit)),
        actions.DraftSamurai() if state.drafts.samurai else None,
        library.has_choices(recruit),
        typed(state, "add_samurai.die"),
    )


def _samurai_steps(state: State, recruit: Recruit, clan: Clan) -> Iterator[Step]:
    make, final = _Draft(state, "samurai"), creation.final_virtues(recruit, clan)
    words = (
        make.words("name", _("Name")),
        make.words("meaning", _("What the name means")),
        make.words("concept", _("Concept")),
        make.words("reputation", _("Known for: the first Reputation")),
        draft(state, "age_die", _("A real die for the age points (optional)"), "add_samurai.die"),
    )
    about = _("A name gives a die whenever its meaning fits the risk.")
    yield Step(_("Name"), about, ("name", "reputation"), blanks=words)
    about = _("The samurai’s duty. It gives 3 dice to any risk that is part of it.")
    yield Step(_("Giri"), about, ("giri",), [make.one_of("giri", lore.GIRI)])
    about = _(
        "Give out 4, 3, 3, 2, 2 and one Weakness. The clan adds 1 to {virtue}, unless it is "
        "the Weakness.",
        virtue=lore.name_in(lore.VIRTUES, clan.virtue or ""),
    )
    ranks = tuple(_ranks(make, recruit, virtue, final[virtue]) for virtue in lore.VIRTUES)
    yield Step(_("Virtues"), about, ("virtues",), ranks)
    about = _(
        "Invoking an Aspect gives 3 dice. Obeying its compel earns 1 Honour, and refusing costs 3."
    )
    yield Step(_("Aspects"), about, ("aspects",), [make.aspects(clan.aspects)])
    total = " · ".join(f"{lore.name_in(lore.VIRTUES, v)} {rank}" for v, rank in final.items())
    yield Step(_("Advantage"), "", ("advantage",), *_advantage(make, recruit), total)


def _ranks(make: _Draft, recruit: Recruit, virtue: str, final: int) -> Move:
    given = recruit.virtues.get(virtue)
    options = tuple(
        Option(
            f"{virtue}.{rank}",
            str(rank or _("Weakness")),
            make.but("virtues", recruit.virtues | {virtue: rank}),
            is_chosen=rank == given,
        )
        for rank in dict.fromkeys(creation.VIRTUE_RANKS)
    )
    name, about = lore.name_in(lore.VIRTUES, virtue), lore.about(lore.VIRTUES, virtue)
    bonus = f"→ {final}" if given and final != given else ""
    return Move(virtue, name, options=options, cost=bonus, about=about)


def _advantage(make: _Draft, recruit: Recruit) -> tuple[list[Move], list[Blank[Any]]]:
    about = lore.about(lore.ADVANTAGES, recruit.advantage or "")
    which = replace(make.one_of("advantage", lore.ADVANTAGES), about=about)
    if recruit.advantage in ("outsider", "blessed-virtue"):
        rises = recruit.advantage == "outsider"
        text = _("Which Virtue rises?") if rises else _("Which Virtue drops?")
        return [which, make.one_of("other", lore.VIRTUES, "other_virtue", text)], []
    if recruit.advantage == "extra-aspect":
        listed = make.one_of("extra", lore.ASPECTS, "extra_aspect", _("The fourth Aspect"))
        own = replace(make.words("extra_aspect", _("Or one of your own")), empty=None)
        is_own = own.value not in (None, *lore.ASPECTS)
        return [which, listed], [own if is_own else replace(own, value="")]
    return [which], [make.words("oath", _("The oath"))] * (recruit.advantage == "blood-oath")


def unfinished(state: State) -> Iterator[tuple[Subject, str]]:
    """The drafts that can be taken up again, each with its name."""
    if clan := state.drafts.clan:
        yield "clan", clan.name or _("A new clan")
    if state.clan and (recruit := state.drafts.samurai):
        yield "samurai", recruit.name or _("A new samurai")
