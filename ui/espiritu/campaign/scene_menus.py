"""The campaign's menus: its scenes, the party's moves, rest, and the chronicle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bosque import Table
from bosque.formats.files import replacing
from bosque.formats.markdown import chronicle
from bosque.model import Json
from rules.espiritu import actions
from rules.espiritu.campaign.cast import cast
from rules.espiritu.gm.campaign import fetch_party, move_party, next_scene, party, party_scene
from rules.espiritu.prompts import story
from rules.espiritu.prompts.aims import aims
from rules.espiritu.prompts.out_of_turn import rests
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.campaign.cast import restoring
from ui.espiritu.campaign.time import Time
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open, ask_to_save, save
from ui.files.loading import load
from ui.widgets import SEPARATOR, Item


class Scenes:
    def __init__(
        self, turn: Turn, parent: QWidget, time: Time, open_house_rules: Callable[[], object]
    ) -> None:
        self._turn, self._session, self._table = turn, turn.session, turn.session.table
        self._parent, self.time, self._open_house_rules = parent, time, open_house_rules

    def _each(
        self, run: Callable[[int], object], put_away: bool = False, others_only: bool = True
    ) -> list[Item]:
        table, with_party = self._table, party_scene(self._table)
        present: dict[int, list[str]] = {}
        for who in cast(table):
            present.setdefault(who.now.scene, []).append(who.name)
        return [
            chip(
                f"scene.{s.number}",
                s.name,
                partial(self._session.attempt, partial(run, s.number)),
                "account-group" * (s.number == with_party),
                on=s.number == table.scene,
                tip=", ".join(present.get(s.number, ())),
                detail=_("(party here)") * (s.number == with_party),
            )
            for s in table.scenes()
            if s.put_away == put_away and not (others_only and s.number == table.scene)
        ]

    def switcher(self) -> Item | None:
        """A game of one scene has nothing to switch between."""
        scenes = self._table.listed_scenes()
        text = _("Scene {n} of {all}", n=scenes.index(self._table.scene) + 1, all=len(scenes))
        return Item("scenes", text, look="flat", menu=self.campaign_menu) if scenes[1:] else None

    def switching(self) -> list[Item]:
        return self._each(self._table.go_to, others_only=False)

    def _prepare(self, scenario: Json | None) -> None:
        self._table.go_to(next_scene(self._table, scenario))

    def open_blank(self, title: str) -> None:
        self._prepare({"game": self._table.game.id, "title": title} if title else None)

    def _prepare_from(self, path: Path) -> None:
        with load(path, remark=self._session.informed.emit) as other:
            self._prepare(other.export())

    def _ask_for_scene(self) -> None:
        kinds = {_("Scenarios and maps"): "*.json *.bosque *.dd2vtt *.uvtt *.df2vtt"}
        if path := ask_to_open(self._parent, _("Prepare a new scene"), kinds):
            self._session.attempt(partial(self._prepare_from, path))

    def _new_scenes(self) -> list[Item]:
        def new(id: str, text: str, scenario: Json | None) -> Item:
            return Item(id, text, partial(self._session.attempt, partial(self._prepare, scenario)))

        game = self._table.game
        talk = {"game": game.id, "title": _("A scene of talk"), "story": True}
        examples = [(n, e) for n, e in enumerate(game.examples()) if not (e.blank or e.featured)]
        return [
            new("blank", _("From a blank map"), None),
            new("talk", _("A scene of talk"), talk),
            *(new(f"ready.{n}", e.title, e.scenario) for n, e in examples),
            Item("file", _("From a file…"), self._ask_for_scene),
        ]

    def preparing(self) -> Item:
        return chip("new_scene", _("Prepare a new scene"), icon="plus", menu=self._new_scenes)

    def _move(self, move: Callable[[Table, int], list[str]], scene: int) -> None:
        if names := move(self._table, scene):
            self._session.informed.emit(
                _("The newer sheets from a later scene are kept: {names}.", names=", ".join(names))
            )

    def moving(self) -> Item:
        sources = [] if party(self._table.state) else self._each(partial(self._move, fetch_party))
        if sources:
            return chip("fetch_party", _("Bring the party from"), icon="walk", menu=sources.copy)
        onward, text = self._each(partial(self._move, move_party)), _("Take the party to")
        return chip("move_party", text, icon="walk", enabled=bool(onward), menu=onward.copy)

    def _export_chronicle(self) -> None:
        def write(path: Path) -> None:
            with replacing(path) as draft:
                draft.write_text(chronicle(self._table), encoding="utf-8")

        if path := ask_to_save(
            self._parent, _("Export the chronicle…"), "Markdown", ".md", _("Chronicle")
        ):
            save(self._session, path, partial(write, path))

    def exporting(self) -> Item:
        text = _("Export the chronicle…")
        return chip("export_chronicle", text, self._export_chronicle, "language-markdown-outline")

    def refreshing(self) -> Item:
        refresh = partial(self._session.do, actions.Refresh())
        return chip("refresh", _("Refresh fate points"), refresh, "star-four-points")

    def campaign_menu(self) -> list[Item]:
        shelved = {
            "put_away": (_("Put a scene away"), self._each(self._table.put_away)),
            "bring_back": (_("Bring a scene back"), self._each(self._table.go_to, put_away=True)),
        }
        others = [
            Item(key, text, icon="archive-outline", menu=items.copy)
            for key, (text, items) in shelved.items()
            if items
        ]
        return [*self.switching(), self.preparing(), self.moving(), *others]

    def menu(self) -> list[Item]:
        state, restart = self._table.state, partial(self._session.attempt, self._table.restart)
        rest = rests(list(state.fighters.values()), state.options.house)
        pace = replace(self._turn.items([story.change_of_pace(state)])[0], keys=())
        return [
            *self._turn.items([story.ending()]),
            pace,
            *self._turn.items([aims(state), rest]),
            Item("restart", _("Restart scene"), restart, "restart"),
            SEPARATOR,
            *self.campaign_menu(),
            restoring(self._session),
            SEPARATOR,
            *self.time.items(),
            *self._turn.items([story.milestones()]),
            self.refreshing(),
            self.exporting(),
            Item("house_rules", _("House rules"), self._open_house_rules, "tune"),
        ]
