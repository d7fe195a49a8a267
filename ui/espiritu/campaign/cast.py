"""Where everyone is now, and the ways to send them elsewhere or bring them back."""

from collections.abc import Sequence
from functools import partial

from rules.espiritu.campaign import travel
from rules.espiritu.campaign.cast import Character, cast, elsewhere, removed, whereabouts
from ui import theme
from ui.chore import Chore
from ui.espiritu.campaign.elsewhere import attempt_anywhere
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item, row
from ui.widgets.form import Form

NAMES = 170
#: A menu has the rest.
MOST_LISTED = 12


def _names(those: Sequence[Character]) -> str:
    return ", ".join(each.name for each in those)


def _send(session: Session, going: Sequence[Character], to: int) -> None:
    table = session.table
    scene = table.game.name(table.state_in(to))
    news = _("Now in “{scene}”: {names}.", scene=scene, names=_names(going))
    attempt_anywhere(session, partial(travel.send, table, going, to), news)


def sending(session: Session, who: Character, id: str = "send") -> Item:
    def scenes() -> list[Item]:
        others = (s for s in session.table.scenes() if not (s.put_away or who.is_in(s.number)))
        items = [
            Item(f"scene.{s.number}", s.name, partial(_send, session, [who], s.number))
            for s in others
        ]
        return items or [Item("no_scene", _("There is no other scene."), enabled=False)]

    return chip(id, _("Send to a scene"), icon="walk", menu=scenes)


def describe_cast(form: Form, session: Session) -> None:
    table = session.table
    everyone = cast(table)
    card = form.card("cast")
    card.caption(_("The cast"))
    for n, who in enumerate(everyone[:MOST_LISTED]):
        line, sheet = card.row("character"), who.now.sheet
        line.text(who.name, face=theme.font(bold=True)).setFixedWidth(theme.px(NAMES))
        line.text(whereabouts(table, who), theme.GOOD if who.is_in(table.scene) else theme.DIM)
        line.text(
            ", ".join(c.name for c in sheet.consequences.values()), theme.HARM_TEXT, stretch=1
        )
        line.button(sending(session, who, f"send.{n}"))
    if rest := everyone[MOST_LISTED:]:
        more = partial(_rest_of_the_cast, session, rest)
        card.chips([chip("more_cast", _("And {n} more", n=len(rest)), menu=more)])
    card.prose(_("“Keep in the cast”, in a character's menu, adds a foe or a friend."))


def _rest_of_the_cast(session: Session, rest: Sequence[Character]) -> list[Item]:
    """The scenes come in a second menu, since a menu's submenus are all made at once."""
    table = session.table
    return [
        Item(
            f"fetch.{n}",
            _("Bring {name} here", name=who.name),
            partial(_send, session, [who], table.scene),
            detail=f"({whereabouts(table, who)})",
            enabled=not who.is_in(table.scene),
        )
        for n, who in enumerate(rest)
    ]


def restoring(session: Session) -> Item:
    table = session.table

    def the_removed() -> list[Item]:
        return [
            Item(
                f"restore.{n}",
                who.name,
                partial(session.attempt, partial(travel.restore, table, who)),
                detail=f"({table.game.name(table.state_in(who.now.scene))})",
            )
            for n, who in enumerate(reversed(removed(table)))
        ]

    text = _("Restore a removed character")
    return chip(
        "restore", text, icon="account-reactivate", enabled=bool(removed(table)), menu=the_removed
    )


class RecordNotice(Form):
    """Over a scene whose sheets are not all the present ones."""

    def __init__(self, session: Session) -> None:
        super().__init__(row(margins=(12, 4, 8, 4)), theme.ACCENT_WASH, 8)
        self._session, self.message = session, ""
        self.setObjectName("record_notice")
        # A long campaign opens first, and its other scenes are worked out between inputs.
        self._reading = Chore(self)
        self._reading.ended.connect(self.refresh)
        self._reading.start(map(session.table.state_in, session.table.listed_scenes()))

    def refresh(self) -> None:
        session, table = self._session, self._session.table
        away = [] if self._reading.is_running else elsewhere(table)
        self.setVisible(bool(away))
        if not away:
            return
        places: dict[str, list[Character]] = {}
        for who in away:
            places.setdefault(whereabouts(table, who), []).append(who)
        now = "; ".join(f"{_names(those)} ({place})" for place, those in places.items())
        self.message = _("Only a record here, and now elsewhere: {now}.", now=now)
        go = partial(session.attempt, partial(table.go_to, away[0].now.scene))
        keep = partial(session.attempt, partial(travel.go_on_from_here, table, away))
        ways = [
            Item(
                "bring_here",
                _("With their present sheets"),
                partial(_send, session, away, table.scene),
            ),
            Item("go_on_from_here", _("With the sheets as they are here"), keep),
        ]
        with self.redrawn():
            self.text(self.message, face=theme.font(12), stretch=1)
            self.button(chip("go_there", _("Go there"), go))
            self.button(chip("bring", _("Bring them here"), menu=ways.copy))
