"""A sheet on its way in: what matched, and what the GM has still to place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bosque.words.text import signed
from rules.espiritu.character.rule_names import severity_name
from rules.espiritu.character.skills import SKILLS
from rules.espiritu.character.stunts import stock_id
from rules.espiritu.importing.matching import Match, leftovers, match_of, own_name, sheet_for
from rules.espiritu.moves.gm.joining import AddFighter
from rules.espiritu.scene.line_up import Role
from ui import theme
from ui.espiritu.forms import chip, skill_names
from ui.espiritu.translation import N_, _
from ui.session import Session
from ui.widgets import Item, choice
from ui.widgets.form import Form

ROLES: dict[Role, str] = {"elf": N_("A player's"), "ally": N_("Ally"), "foe": N_("Foe")}
MOST_SHOWN = 1500


class Importing:
    def __init__(
        self, session: Session, open_page: Callable[[str], object], show: Callable[[str], object]
    ) -> None:
        """`show` selects the fighter who has come in."""
        self._session, self._open_page, self._show = session, open_page, show
        #: The first is on the page.
        self._waiting: list[Match] = []

    def take(self, document: object, folder: Path | None) -> bool:
        if match := match_of(document, folder):
            self._waiting.append(match)
            self._open_page("import")
        return match is not None

    def _next(self) -> None:
        self._waiting.pop(0)
        self._open_page("import" if self._waiting else "sheet")

    def _add(self, match: Match) -> None:
        table = self._session.table

        def add() -> None:
            if match.portrait:
                table.images.add(match.portrait)
            table.do(AddFighter(fighter=sheet_for(table.state, match)))

        if self._session.attempt(add):
            self._show(next(reversed(table.state.fighters)))
            self._next()

    def _change(self, change: Callable[..., object], *values: object) -> None:
        change(*values)
        self._open_page("import")

    def describe(self, form: Form) -> None:
        if not self._waiting:
            return
        match, found = self._waiting[0], self._waiting[0].found
        form.title(_("A new character"), 18)
        form.field(
            "import.name", _("Name"), found.name, partial(self._change, setattr, found, "name")
        )
        be = partial(self._change, setattr, match, "role")
        form.chips(
            [
                chip(f"import.{r}", _(n), partial(be, r), on=r == match.role)
                for r, n in ROLES.items()
            ]
        )
        buttons = form.row("buttons")
        buttons.button(
            Item("import.add", _("Add"), partial(self._add, match), look="primary"), stretch=1
        )
        buttons.button(Item("import.cancel", _("Cancel"), self._next))
        self._describe_skills(form, match)
        stunts = [
            name if stock_id(name) else f"{name} ({_('as text')})" for name, _text in found.stunts
        ]
        points = {"fate_points": _("Fate points"), "refresh": _("Refresh")}
        parts = {
            _("Aspects"): found.aspects,
            _("Stunts"): stunts,
            _("Consequences"): [f"{severity_name(s)}: {c}" for s, c in found.consequences.items()],
            _("Also"): [
                *(f"{points[k]}: {n}" for k, n in found.points.items()),
                *([_("A portrait")] if match.portrait else []),
            ],
            _("Goes into the notes"): list(leftovers(match)),
        }
        for title, lines in parts.items():
            if lines:
                form.caption(title)
                form.prose("\n".join(lines)[:MOST_SHOWN], theme.TEXT)

    def _describe_skills(self, form: Form, match: Match) -> None:
        form.caption(_("Skills"))
        for n, ((name, rank), ours) in enumerate(
            zip(match.found.skills, match.skills, strict=True)
        ):
            others = {own_name(name): _("Keep its name")} | {"": _("Only in the notes")}
            line, ink = form.row("skill"), "" if ours in SKILLS else theme.ACCENT
            line.text(f"{name} {signed(rank)}", stretch=1)
            assign = partial(self._change, match.assign, n)
            line.button(
                choice(f"import.skill.{n}", others | skill_names(), ours, assign, colour=ink)
            )
