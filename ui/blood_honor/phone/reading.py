"""The tabs to read: the samurai's sheet, and the clan's."""

from collections.abc import Iterator

from bosque.text import signed
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import State
from rules.blood_honor.views import sentences, wording
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Facts, Words

LEDGER_SHOWN = 8


def _entry(listed: lore.Lore, key: str | None, more: str = "") -> list[tuple[str, str]]:
    return [(f"{lore.name_in(listed, key)} {more}".strip(), lore.about(listed, key))] if key else []


def _given(*rows: tuple[str, str]) -> list[tuple[str, str]]:
    return [row for row in rows if row[1]]


def sheet(own: Character) -> Iterator[Block]:
    yield Words(" · ".join(filter(None, [own.meaning, own.concept, *own.tags])), "dim")
    yield Words(
        _("Has died") if own.dead else ", ".join(wording.injury(i.rank) for i in own.injuries),
        "harm",
    )
    ranks = [
        (lore.name_in(lore.VIRTUES, v), str(own.virtue(v) or _("Weakness"))) for v in lore.VIRTUES
    ]
    yield Facts(_("Virtues"), ranks)
    yield Facts(_("Giri"), _entry(lore.GIRI, own.giri, str(own.giri_rank)))
    yield Facts(_("Aspects"), [row for key in own.aspects for row in _entry(lore.ASPECTS, key)])
    oath = _given((_("The oath"), own.oath))
    yield Facts(_("Advantage"), [*_entry(lore.ADVANTAGES, own.advantage), *oath])
    known_for = [
        (
            _("{name} (stained)", name=each.name) if each.stain else each.name,
            f"{each.rank}.{each.points}",
        )
        for each in own.reputations
    ]
    yield Facts(_("Reputations"), known_for)
    yield Facts(
        "", _given((_("Honour rank"), str(own.honour_rank)), (_("Prediction"), own.prediction))
    )


def clan(state: State) -> Iterator[Block]:
    yield Words(sentences.date_words(state.date), "dim")
    facts = [(each.who, each.text) for each in reversed(state.facts)]
    yield Facts(_("Facts established"), facts)
    if made := state.clan:
        yield Words(_("Clan {name}", name=made.name), "title")
        yield Words(
            " · ".join(filter(None, [made.meaning, made.colours, made.crest, made.meibutsu])), "dim"
        )
        yield Facts(f"{_('Daimyo')} {made.daimyo_name}", _entry(lore.DAIMYOS, made.daimyo))
        yield Facts(_("Virtue"), _entry(lore.VIRTUES, made.virtue))
        holdings = (_entry(lore.HOLDINGS, each.kind, str(each.rank)) for each in made.holdings)
        yield Facts(_("Holdings"), [row for rows in holdings for row in rows])
        yield Facts(
            _("Aspects"), [row for key in made.aspects for row in _entry(lore.ASPECTS, key)]
        )
        yield Facts(_("Truths"), [("", truth) for truth in made.truths])
    samurai = (each for each in state.characters.values() if each.player)
    yield Facts(
        _("Samurai"), [(each.name, lore.name_in(lore.GIRI, each.giri or "")) for each in samurai]
    )
    ledger = [
        (signed(each.change), wording.ledger_reason(each)) for each in state.ledger[-LEDGER_SHOWN:]
    ]
    yield Facts(_("Honour: {n}", n=state.honour), ledger[::-1])
