"""A view in lines of text, for a post. It reads nothing but the view, so it can tell no more."""

from collections.abc import Iterator

from rules.blood_honor.content import lore
from rules.blood_honor.model.events import Who
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import TROOPS, Entrant, Fact, Risk, is_troop
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording
from rules.blood_honor.views.view import OpenRisk, View


def name(view: View, fighter: str) -> str:
    leader = view.characters[fighter.removesuffix(TROOPS)]
    if is_troop(fighter) and not leader.troop:  # The view hides a stranger's Giri.
        return _("Troops of {name}", name=leader.name)
    troop = leader.troop if is_troop(fighter) else ""
    return sentences.name_of(Who(name=leader.name, troop=troop))


def waits_for(view: View, each: OpenRisk) -> str:
    return wording.waits_for([name(view, who) for who in each.awaited])


def fact_words(fact: Fact) -> str:
    """On one line, however it was typed."""
    text = " ".join(fact.text.split())
    return f"{text} ({fact.who})" if fact.who else text


def summary(view: View) -> Iterator[str]:
    if view.clan:
        yield _("Clan {name}", name=view.clan.name)
    yield sentences.date_words(view.date)
    yield _("Honour: {n}", n=view.honour)
    for house, own in view.houses.items():
        yield f"{_('Honour of {house}', house=house)}: {own.honour}"
    if view.tags:
        yield f"{_('Tags')}: {', '.join(view.tags)}"
    sheets = view.characters.values()
    lists = {
        _("Samurai"): [_character(view, each) for each in sheets if each.player],
        _("Others"): [_character(view, each) for each in sheets if not each.player],
        **{
            wording.heading(each.number, each.risk, each.blows): list(_open_risk(view, each))
            for each in view.risks
        },
        _("Facts established"): list(map(fact_words, view.facts)),
    }
    for title, lines in lists.items():
        if lines:
            yield title
            yield from (f"  {line}" for line in lines)


def _character(view: View, sheet: Character) -> str:
    if sheet.dead:
        return f"{sheet.name}: {_('dead')}"
    parts = [
        lore.name_in(lore.GIRI, sheet.giri or ""),
        sheet.house,
        _("Glory {n}", n=sheet.glory_rank) if sheet.glory_rank else "",
        *(wording.injury(each.rank) for each in sheet.injuries),
        *sheet.tags,
        _("On guard") if sheet.on_guard else "",
    ]
    if aspect := view.compels.get(sheet.id):
        parts.append(_("The GM compels “{aspect}”", aspect=lore.name_in(lore.ASPECTS, aspect)))
    told = ", ".join(filter(None, parts))
    return f"{sheet.name}: {told}" if told else sheet.name


def _open_risk(view: View, each: OpenRisk) -> Iterator[str]:
    if risk := each.risk:
        for entrant in risk.entrants:
            parts = list(_roller(each, risk, entrant))
            if entrant.target:
                parts.append(_("Target: {name}", name=name(view, entrant.target)))
            yield f"{name(view, entrant.who)}: {' · '.join(parts)}"
    yield from (wording.fate(blow, name(view, blow.target)) for blow in each.blows)
    if each.attacks:
        yield f"{_('Attacks to come')}: {', '.join(name(view, a.who) for a in each.attacks)}"
    yield waits_for(view, each)


def _roller(each: OpenRisk, risk: Risk, entrant: Entrant) -> Iterator[str]:
    if risk.stage != "staking":
        yield from (str(entrant.total), wording.verdict(risk, entrant))
        yield _("Holds {wagers}", wagers=sentences.wager_words(entrant.kept))
        return
    yield sentences.pool_words(entrant.terms)
    if entrant.wagers is not None:
        wagers = sentences.wager_words(entrant.wagers)
        yield wagers if risk.is_open else _("Sealed: {wagers}", wagers=wagers)
    elif each.pools[entrant.who]:
        yield _("Wager sealed") if entrant.sealed else _("Still to wager")
    if entrant.faces:
        yield f"{' '.join(map(str, entrant.faces))} = {entrant.total}"
    if entrant.aimed and not entrant.target:
        yield _("Target sealed")
