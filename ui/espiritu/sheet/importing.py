"""A sheet on its way in: what matched, and what the GM has still to place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from textwrap import shorten

from bosque.words.text import signed
from rules.espiritu.character.rule_names import rule_word, severity_name
from rules.espiritu.character.skills import SKILLS
from rules.espiritu.character.stunts import stock_id
from rules.espiritu.importing.contents import Contents, contents_of
from rules.espiritu.importing.found import Place
from rules.espiritu.importing.gear import gear_in
from rules.espiritu.importing.matching import Match, leftovers, no_skills, own_name, sheet_for
from rules.espiritu.moves.gm.joining import AddFighter
from rules.espiritu.scene.line_up import Role
from ui import theme
from ui.espiritu.forms import chip, skill_names
from ui.espiritu.translation import N_, _, ngettext
from ui.session import Session
from ui.widgets import Item, choice
from ui.widgets.form import Form

ROLES: dict[Role, str] = {"elf": N_("A player's"), "ally": N_("Ally"), "foe": N_("Foe")}
PLACES: dict[Place, str] = {
    "aspect": N_("Aspect"),
    "stunt": N_("Stunt"),
    "skill": N_("Skill"),
    "notes": N_("Notes"),
}
MOST_SHOWN, LONGEST_DOUBT = 1500, 160


@dataclass
class _Picking:
    """A file of several characters, and the numbers of those that the GM wants."""

    contents: Contents
    folder: Path | None
    picked: set[int] = field(default_factory=set)


class Importing:
    def __init__(
        self, session: Session, open_page: Callable[[str], object], show: Callable[[str], object]
    ) -> None:
        """`show` selects the fighter who has come in."""
        self._session, self._open_page, self._show = session, open_page, show
        #: The first is on the page.
        self._waiting: list[Match | _Picking] = []

    def take(self, document: object, folder: Path | None) -> bool:
        contents = contents_of(document)
        if len(contents.sheets) > 1 or (contents.sheets and contents.others):
            self._waiting.append(_Picking(contents, folder))
        else:
            self._waiting += [Match(found, folder) for found in contents.sheets]
        if contents.sheets:
            self._open_page("import")
        return bool(contents.sheets)

    def _preview(self, picking: _Picking, numbers: Iterable[int]) -> None:
        def match_them() -> None:
            sheets = picking.contents.sheets
            self._waiting[:1] = [Match(sheets[n], picking.folder) for n in sorted(numbers)]

        if self._session.attempt(match_them):
            self._open_page("import")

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
        match self._waiting[:1]:
            case [_Picking() as picking]:
                self._describe_picking(form, picking)
            case [Match() as match]:
                self._describe_match(form, match)

    def _describe_picking(self, form: Form, picking: _Picking) -> None:
        sheets, picked = picking.contents.sheets, picking.picked
        form.title(_("Which characters?"), 18)
        form.prose(_("Pick those that you want. You see each one before it is added."))
        form.prose(picking.contents.left_out)
        buttons, go_on = form.row("buttons"), partial(self._preview, picking)
        buttons.button(
            Item(
                "import.picked",
                _("Continue"),
                partial(go_on, picked),
                enabled=bool(picked),
                look="primary",
            ),
            stretch=1,
        )
        buttons.button(Item("import.all", _("All"), partial(go_on, range(len(sheets)))))
        buttons.button(Item("import.cancel", _("Cancel"), self._next))
        switch = partial(self._change, picked.symmetric_difference_update)
        names = (found.name[:LONGEST_DOUBT] or _("Nameless") for found in sheets)
        form.chips(
            [
                chip(f"import.pick.{n}", name, partial(switch, {n}), on=n in picked)
                for n, name in enumerate(names)
            ]
        )

    def _describe_match(self, form: Form, match: Match) -> None:
        found = match.found
        form.title(_("A new character"), 18)
        if more := len(self._waiting) - 1:
            form.prose(ngettext("{n} more is waiting.", "{n} more are waiting.", more))
        rename = partial(self._change, setattr, match, "name")
        form.field("import.name", _("Name"), match.name, rename)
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
        form.prose(no_skills(match), theme.ACCENT)
        self._describe_doubts(form, match)
        self._describe_skills(form, match)
        stunts = [
            name if stock_id(name) else f"{name} ({_('as text')})" for name, _text in found.stunts
        ]
        points = {"fate_points": _("Fate points"), "refresh": _("Refresh")}
        house = self._session.table.state.options.house
        parts = {
            _("Aspects"): found.aspects,
            _("Stunts"): stunts,
            _("Gear"): [piece.name for piece in gear_in(found, house)],
            _("Consequences"): [f"{severity_name(s)}: {c}" for s, c in found.consequences.items()],
            _("Marked boxes"): [
                f"{rule_word(track)}: {', '.join(map(str, boxes))}"
                for track, boxes in found.stress.items()
            ],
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

    def _describe_doubts(self, form: Form, match: Match) -> None:
        if match.doubts:
            form.caption(_("Not sure what these are"))
        for n, doubt in enumerate(match.doubts):
            line = form.column("doubt", gap=3)
            line.prose(shorten(doubt.whole, LONGEST_DOUBT, placeholder="…"), theme.ACCENT)
            put = partial(self._change, match.place, n)
            line.chips(
                [
                    chip(
                        f"import.line.{n}.{key}", _(name), partial(put, key), on=key == doubt.place
                    )
                    for key, name in PLACES.items()
                    if doubt.skills or key != "skill"
                ]
            )

    def _describe_skills(self, form: Form, match: Match) -> None:
        if match.skills:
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
