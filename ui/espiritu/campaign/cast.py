"""Where everyone is now, and the ways to send them elsewhere or bring them back."""

from collections.abc import Sequence
from functools import partial

from bosque.words.text import fold
from rules.espiritu.campaign.places import RemovePlace, SetPlace, StandIn
from rules.espiritu.campaign.travel import Send
from rules.espiritu.model.cast import CampaignAction, Person, cast, removed, scene_name, whereabouts
from ui import theme
from ui.espiritu.campaign.elsewhere import do_anywhere
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import SEPARATOR, Item
from ui.widgets.form import Form

NAMES = 170
#: A menu has the rest.
MOST_LISTED = 12


def names(people: Sequence[Person]) -> str:
    return ", ".join(who.name for who in people)


def send(session: Session, who: Person, to: int | None) -> None:
    """It is played in the scene that holds their sheet, where their id is theirs alone."""
    if to is None:
        news = _("{name} is off stage.", name=who.name)
    else:
        scene = scene_name(session.table.viewpoint.campaign(), to)
        news = _("Now in “{scene}”: {names}.", scene=scene, names=who.name)
    do_anywhere(session, Send(to=to, characters=(), others=(who.id,)), news, who.scene)


def sending(session: Session, who: Person, id: str = "send") -> Item:
    def ways() -> list[Item]:
        table = session.table
        campaign = table.viewpoint.campaign()
        items = [
            Item(f"scene.{n}", scene_name(campaign, n), partial(send, session, who, n))
            for n in table.viewpoint.campaign().listed_scenes
            if n != who.stands_in
        ]
        if who.status == "present" and who.sheet.is_in_the_cast:
            items += [
                SEPARATOR,
                Item("off_stage", _("Off stage"), partial(send, session, who, None)),
            ]
        return items or [Item("no_scene", _("There is no other scene."), enabled=False)]

    return chip(id, _("Send to a scene"), icon="walk", menu=ways)


def _in_order(people: Sequence[Person]) -> list[Person]:
    return sorted(people, key=lambda who: (not who.sheet.player, fold(who.name)))


def describe_cast(form: Form, session: Session) -> None:
    campaign = session.table.viewpoint.campaign()
    everyone = _in_order(cast(campaign))
    card = form.card("cast")
    card.caption(_("The cast"))
    for n, who in enumerate(everyone[:MOST_LISTED]):
        line, wounds = card.row("character"), who.sheet.consequences.values()
        line.text(who.name, face=theme.font(bold=True)).setFixedWidth(theme.px(NAMES))
        is_here = who.stands_in == campaign.here
        line.text(whereabouts(campaign, who), theme.GOOD if is_here else theme.DIM)
        line.text(", ".join(wound.name for wound in wounds), theme.HARM_TEXT, stretch=1)
        line.button(sending(session, who, f"send.{n}"))
    if rest := everyone[MOST_LISTED:]:
        more = partial(_rest_of_the_cast, session, rest)
        card.chips([chip("more_cast", _("And {n} more", n=len(rest)), menu=more)])
    card.prose(_("“Keep in the cast”, in a character's menu, adds a foe or a friend."))


def _rest_of_the_cast(session: Session, rest: Sequence[Person]) -> list[Item]:
    """The scenes come in a second menu, since a menu's submenus are all made at once."""
    campaign = session.table.viewpoint.campaign()
    return [
        Item(
            f"fetch.{n}",
            _("Bring {name} here", name=who.name),
            partial(send, session, who, campaign.here),
            detail=f"({whereabouts(campaign, who)})",
            enabled=who.stands_in != campaign.here,
        )
        for n, who in enumerate(rest)
    ]


def restoring(session: Session) -> Item:
    def the_removed() -> list[Item]:
        campaign = session.table.viewpoint.campaign()
        items = [
            Item(
                f"restore.{n}",
                who.name,
                partial(send, session, who, campaign.here),
                detail=f"({scene_name(campaign, who.scene)})",
            )
            for n, who in enumerate(reversed(removed(campaign)))
        ]
        return items or [Item("no_removed", _("Nobody has been removed."), enabled=False)]

    text = _("Restore a removed character")
    return chip("restore", text, icon="account-reactivate", menu=the_removed)


def _those_elsewhere(session: Session) -> list[Person]:
    campaign = session.table.viewpoint.campaign()
    return _in_order([who for who in cast(campaign) if who.stands_in != campaign.here])


def awaiting(session: Session) -> Item:
    def choices() -> list[Item]:
        places = session.table.state.places
        items = [
            Item(
                f"await.{who.id}",
                who.name,
                partial(session.do, _place_switched(who, is_awaited=who.id in places)),
                on=who.id in places,
            )
            for who in _those_elsewhere(session)
        ]
        return items or [Item("all_here", _("The whole cast is here."), enabled=False)]

    return chip("await", _("Await here"), icon="account-clock-outline", menu=choices)


def _place_switched(who: Person, is_awaited: bool) -> CampaignAction:
    if is_awaited:
        return RemovePlace(character=who.id)
    return SetPlace(character=who.id)


def standing_in(session: Session, fighter: Person) -> list[Item]:
    """For a fighter who was only meant to mark where one of the cast will stand."""
    others = [who for who in _those_elsewhere(session) if who.sheet.player == fighter.sheet.player]
    items = [
        Item(
            f"stand_in.{who.id}",
            who.name,
            partial(session.do, StandIn(fighter=fighter.id, character=who.id)),
        )
        for who in sorted(others, key=lambda who: fold(who.name) != fold(fighter.name))
    ]
    item = Item(
        "stand_in", _("Make it the place of"), icon="account-clock-outline", menu=items.copy
    )
    return [item] if items else []


def place_menu(session: Session, who: Person) -> list[Item]:
    table = session.table
    is_hidden = table.state.places[who.id].hidden
    hide = partial(session.do, SetPlace(character=who.id, hidden=not is_hidden))
    forget = partial(session.do, RemovePlace(character=who.id))
    fetch = partial(send, session, who, table.scene)
    return [
        Item("fetch", _("Bring {name} here", name=who.name), fetch, "walk"),
        Item("hidden", _("Hidden"), hide, on=is_hidden),
        Item("remove_place", _("Remove the place"), forget),
    ]
