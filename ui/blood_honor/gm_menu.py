"""What can happen to one character outside a risk."""

from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan import honour
from rules.blood_honor.clan.sheet import Character
from rules.blood_honor.content import lore
from ui.blood_honor.desk import Desk
from ui.blood_honor.translation import _
from ui.widgets import SEPARATOR, Item


def for_character(desk: Desk, who: str) -> list[Item]:
    character = desk.state.character(who)
    last = [
        Item(
            "sheet",
            _("Open the sheet"),
            partial(desk.change, selected=who),
            "card-account-details-outline",
        ),
        desk.item("remove", _("Remove"), actions.RemoveCharacter(who=who), icon="delete-outline"),
    ]
    if character.dead:
        return [Item("revive", _("Not dead after all"), partial(desk.edit, who, dead=False)), *last]
    return [*_honour(desk, character), SEPARATOR, *_violence(desk, character), SEPARATOR, *last]


def _loss(
    desk: Desk,
    character: Character,
    id: str,
    text: str,
    points: int,
    action: actions.Compel | actions.LoseHonour,
) -> list[Item]:
    items = [desk.item(id, text, action, detail=f"−{points}")]
    if character.uses_left("reproach"):
        excused = action.but(excused=True)
        items.append(desk.item(f"{id}.excused", text, excused, detail=_("(beyond reproach)")))
    return items


def _honour(desk: Desk, character: Character) -> list[Item]:
    who, temper = character.id, desk.state.temper(character)

    def answers(aspect: str) -> list[Item]:
        obeys = actions.Compel(who=who, aspect=aspect, obeyed=True)
        refusals = _loss(
            desk, character, "refuses", _("Refuses"), honour.LOSS, obeys.but(obeyed=False)
        )
        return [desk.item("obeys", _("Obeys"), obeys, detail="+1"), *refusals]

    compels = [
        Item(aspect, lore.name_in(lore.ASPECTS, aspect), menu=partial(answers, aspect))
        for aspect in character.aspects
    ]
    items = [Item("compel", _("Compel"), menu=lambda: compels, enabled=bool(compels))]
    for reason, text in (("shame", _("Brings shame")), ("refused-danger", _("Refuses a danger"))):
        action = actions.LoseHonour(who=who).but(reason=reason)
        items += _loss(desk, character, reason, text, honour.loss_for(temper, reason), action)
    return [*items, desk.item("seppuku", _("Seppuku"), actions.Declare(kind="seppuku", who=(who,)))]


def hits(desk: Desk, target: str, by: str | None = None) -> list[Item]:
    return [
        desk.item(
            weapon,
            lore.name_in(lore.WEAPONS, weapon),
            actions.Hit(target=target, weapon=weapon, by=by),
        )
        for weapon in lore.WEAPONS
    ]


def stances(desk: Desk, character: Character) -> list[Item]:
    items = []
    for field, text in (("surprised", _("Surprised")), ("on_guard", _("On guard"))):
        is_so = getattr(character, field)
        switch = actions.Stance(who=character.id).but(**{field: not is_so})
        items.append(desk.item(field, text, switch, on=is_so))
    return items


def _violence(desk: Desk, character: Character) -> list[Item]:
    who = character.id
    kills = [
        desk.item(str(n), str(n), actions.KillYowamushi(who=who, count=n))
        for n in range(1, character.virtue("prowess") + 1)
    ]
    items = [
        *stances(desk, character),
        Item("hit", _("Is hit by"), menu=partial(hits, desk, who)),
        Item("yowamushi", _("Kills yowamushi"), menu=lambda: kills, enabled=bool(kills)),
    ]
    if character.helpless:
        oath = _("(despite the blood oath)") if character.advantage == "blood-oath" else ""
        finish = actions.Finish(target=who)
        items.append(desk.item("finish", _("Is finished off"), finish, detail=oath))
    if character.troop == "guards":
        wards = [
            desk.item(
                ward.id,
                ward.name,
                actions.Guard(who=who, protect=ward.id),
                on=ward.id == (character.guarding or who),
            )
            for ward in desk.state.characters.values()
            if ward.same_side(character) and not ward.dead
        ]
        items.append(Item("guard", _("The guards cover"), menu=lambda: wards))
    if character.giri == "hatamoto":
        items.append(
            desk.item("study", _("Studies the ground"), actions.Declare(kind="study", who=(who,)))
        )
    return items
