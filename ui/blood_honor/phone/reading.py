"""What a phone has to read: a risk's rollers, the samurai's sheet, and the clan's."""

from collections.abc import Iterator

from bosque.words.text import signed
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import Entrant, Risk, State
from rules.blood_honor.moves import staking
from rules.blood_honor.risk import pools
from rules.blood_honor.views import sentences, wording
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Facts, Words

LEDGER_SHOWN = 8

#: A name, what is said of it, and what a tap explains.
Row = tuple[str, str, str]


def _entry(listed: lore.Lore, key: str | None, rank: int | None = None) -> list[tuple[str, str]]:
    if key is None:
        return []
    name = lore.name_in(listed, key)
    return [(name if rank is None else f"{name} {rank}", lore.about(listed, key))]


def _at_stake(state: State, risk: Risk, entrant: Entrant) -> Row:
    terms = pools.terms(state, risk, entrant)
    if entrant.who in staking.still_gathering(state, risk):
        progress = _("Gathering dice")
    elif not entrant.sealed:
        progress = _("Still to wager")
    elif risk.is_open:
        progress = sentences.wager_words(entrant.wagers or 0)
    else:
        progress = _("Wager sealed")
    told = f"{sentences.dice_words(pools.size(terms))} · {progress}"
    return wording.name(state, entrant.who), told, sentences.terms_words(terms)


def _result(state: State, risk: Risk, entrant: Entrant) -> Row:
    name = f"{wording.name(state, entrant.who)} · {entrant.total}"
    told = f"{wording.verdict(risk, entrant)} · {sentences.wager_words(entrant.kept)}"
    return name, told, lore.about(help.HELP, "BH-3")


def rollers(state: State, risk: Risk) -> Facts:
    row = _at_stake if risk.stage == "staking" else _result
    return Facts("", [row(state, risk, each) for each in risk.entrants])


def sheet(own: Character) -> Iterator[Block]:
    yield Words(" · ".join(filter(None, [own.meaning, own.concept, *own.tags])), "dim")
    if own.dead:
        yield Words(_("Has died"), "harm")
    elif own.injuries:
        yield Words(", ".join(wording.injury(each.rank) for each in own.injuries), "harm")
        yield Words(lore.about(help.HELP, "BH-33"), "dim")
    virtues = [
        (
            lore.name_in(lore.VIRTUES, key),
            str(own.virtue(key) or _("Weakness")),
            f"{lore.about(lore.VIRTUES, key)} {help.meaning('virtue')}",
        )
        for key in lore.VIRTUES
    ]
    yield Facts(_("Virtues"), virtues)
    yield Facts(_("Giri"), _entry(lore.GIRI, own.giri, own.giri_rank))
    yield Facts(_("Aspects"), [row for key in own.aspects for row in _entry(lore.ASPECTS, key)])
    advantage = _entry(lore.ADVANTAGES, own.advantage)
    if own.oath:
        advantage.append((_("The oath"), own.oath))
    yield Facts(_("Advantage"), advantage)
    reputations = [
        (
            _("{name} (stained)", name=each.name) if each.stain else each.name,
            f"{each.rank}.{each.points}",
            help.meaning("reputation"),
        )
        for each in own.reputations
    ]
    yield Facts(_("Reputations"), reputations)
    rest = [(_("Honour rank"), str(own.honour_rank), help.meaning("honour-rank"))]
    if own.prediction:
        rest.append((_("Prediction"), own.prediction, lore.about(lore.USES, "prediction")))
    yield Facts("", rest)


def clan(state: State) -> Iterator[Block]:
    yield Words(sentences.date_words(state.date), "dim")
    yield Facts(_("Facts established"), [(each.who, each.text) for each in reversed(state.facts)])
    if made := state.clan:
        yield Words(_("Clan {name}", name=made.name), "title")
        marks = filter(None, [made.meaning, made.colours, made.crest, made.meibutsu])
        yield Words(" · ".join(marks), "dim")
        yield Facts(f"{_('Daimyo')} {made.daimyo_name}", _entry(lore.DAIMYOS, made.daimyo))
        yield Facts(_("Virtue"), _entry(lore.VIRTUES, made.virtue))
        holdings = [
            (name, about, help.meaning("holding"))
            for each in made.holdings
            for name, about in _entry(lore.HOLDINGS, each.kind, each.rank)
        ]
        yield Facts(_("Holdings"), holdings)
        aspects = [row for key in made.aspects for row in _entry(lore.ASPECTS, key)]
        yield Facts(_("Aspects"), aspects)
        yield Facts(_("Truths"), [("", truth) for truth in made.truths])
    samurai = [
        (
            each.name,
            lore.name_in(lore.GIRI, each.giri or ""),
            lore.about(lore.GIRI, each.giri or ""),
        )
        for each in state.characters.values()
        if each.player
    ]
    yield Facts(_("Samurai"), samurai)
    latest = reversed(state.ledger[-LEDGER_SHOWN:])
    ledger = [(signed(each.change), wording.ledger_reason(each)) for each in latest]
    yield Facts(_("Honour: {n}", n=state.honour), ledger)
    yield Words(help.meaning("honour"), "dim")
