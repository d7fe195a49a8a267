"""The campaign's menus: its scenes, the party's moves, rest, and the chronicle."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bosque.formats.json_files import write_json
from bosque.formats.markdown import chronicle
from bosque.formats.writing import replacing
from bosque.model import Json
from rules.espiritu.campaign.arranging import NameCampaign
from rules.espiritu.campaign.exporting import for_this_party, without_its_elves
from rules.espiritu.campaign.whole_party import Grant
from rules.espiritu.character.sheet import Milestone
from rules.espiritu.model.cast import Person, party, players, scene_name
from rules.espiritu.moves.harm.end_scene import ending
from rules.espiritu.moves.harm.rest import rests
from rules.espiritu.moves.story.advance import milestone_names
from rules.espiritu.moves.story.refresh import Refresh
from rules.espiritu.moves.story.set_story import change_of_pace
from rules.espiritu.prompts.aims import aims
from rules.espiritu.scene.recovery import stays_out
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.campaign.adventures import Adventures
from ui.espiritu.campaign.cast import awaiting, names, restoring
from ui.espiritu.campaign.elsewhere import do_anywhere
from ui.espiritu.campaign.moving import take_the_party
from ui.espiritu.campaign.time import Time
from ui.espiritu.forms import chip
from ui.espiritu.ground.menus import new_clock
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open, ask_to_save, save
from ui.files.loading import is_an_adventure, load
from ui.widgets import SEPARATOR, Item
from ui.widgets.asking import ask_for_words


class Scenes:
    def __init__(
        self, turn: Turn, parent: QWidget, time: Time, open_house_rules: Callable[[], object]
    ) -> None:
        self._turn, self._session, self._table = turn, turn.session, turn.session.table
        self._parent, self.time, self._open_house_rules = parent, time, open_house_rules
        self.adventures = Adventures(self._session, parent)

    def _elves_by_scene(self) -> dict[int, list[Person]]:
        found: dict[int, list[Person]] = {}
        for who in players(self._table.viewpoint.campaign()):
            if who.status == "present" and not stays_out(who.sheet):
                found.setdefault(who.scene, []).append(who)
        return found

    def _each(self, scenes: Iterable[int], run: Callable[[int], object]) -> list[Item]:
        campaign, elves = self._table.viewpoint.campaign(), self._elves_by_scene()

        def who_is_there(scene: int) -> str:
            if scene not in elves:
                return ""
            return _("(party here)") if len(elves) == 1 else f"({names(elves[scene])})"

        return [
            chip(
                f"scene.{scene}",
                scene_name(campaign, scene),
                partial(run, scene),
                "account-group" if scene in elves else "",
                on=scene == campaign.here,
                tip=names(elves.get(scene, ())),
                detail=who_is_there(scene),
            )
            for scene in scenes
        ]

    def _other_scenes(self) -> list[int]:
        return [
            scene
            for scene in self._table.viewpoint.campaign().listed_scenes
            if scene != self._table.scene
        ]

    def _go_to(self, scene: int) -> None:
        self._session.attempt(partial(self._table.go_to, scene))

    def _put_away(self, scene: int) -> None:
        self._session.attempt(partial(self._table.put_away, scene))

    def switcher(self) -> Item | None:
        """A game of one scene has nothing to switch between."""
        scenes = self._table.viewpoint.campaign().listed_scenes
        if not scenes[1:]:
            return None
        place = _("Scene {n} of {all}", n=scenes.index(self._table.scene) + 1, all=len(scenes))
        return Item("scenes", _("Campaign"), tip=place, look="flat", menu=self.campaign_menu)

    def switching(self) -> list[Item]:
        return self._each(self._table.viewpoint.campaign().listed_scenes, self._go_to)

    def _prepare(self, scenario: Json) -> None:
        """A new scene starts with this one's fog and options, unless it has its own."""
        table = self._table
        number = len(table.viewpoint.campaign().scenes) + 1
        usual = {"game": table.game.id, "title": _("Scene {n}", n=number)}
        options = table.state.options.model_dump() | scenario.get("options", {})
        scenario = usual | scenario
        title = self._unused_title(scenario["title"])
        with table.changes.as_one():
            table.go_to(table.add_scene(scenario | {"options": options, "title": title}))

    def _unused_title(self, title: str) -> str:
        taken = {scene.name for scene in self._table.scenes()}
        numbered = (f"{title[:190]} {number}" for number in count(2))
        return next(free for free in chain([title], numbered) if free not in taken)

    def open_blank(self, title: str) -> None:
        self._prepare({"title": title} if title else {})

    def _prepare_from(self, path: Path) -> None:
        if is_an_adventure(path):
            self.adventures.add(path)
            return
        news: list[str] = []
        with load(path, remark=news.append) as other:
            scenario, strangers = for_this_party(self._table, other)
        self._prepare(scenario)
        if strangers:
            news.append(
                _("The file's own elves are among the removed: {names}.", names=names(strangers))
            )
        if news:
            self._session.informed.emit(" ".join(news))

    def _ask_for_scene(self) -> None:
        kinds = {_("Scenarios and maps"): "*.json *.bosque *.dd2vtt *.uvtt *.df2vtt"}
        if path := ask_to_open(self._parent, _("Prepare a new scene"), kinds):
            self._session.attempt(partial(self._prepare_from, path))

    def _new_scenes(self) -> list[Item]:
        def new(id: str, text: str, scenario: Callable[[], Json]) -> Item:
            return Item(id, text, partial(self._session.attempt, lambda: self._prepare(scenario())))

        examples = enumerate(self._table.game.examples())
        ready = [(n, each) for n, each in examples if not (each.blank or each.featured)]
        return [
            new("blank", _("From a blank map"), dict),
            new(
                "talk", _("A scene of talk"), lambda: {"title": _("A scene of talk"), "story": True}
            ),
            *(new(f"ready.{n}", e.title, partial(without_its_elves, e.scenario)) for n, e in ready),
            Item("file", _("From a file…"), self._ask_for_scene),
        ]

    def preparing(self) -> Item:
        return chip("new_scene", _("Prepare a new scene"), icon="plus", menu=self._new_scenes)

    def fetching(self, to: int | None = None) -> Item:
        here = self._table.scene if to is None else to
        sources = [scene for scene in self._elves_by_scene() if scene != here]
        menu = partial(self._each, sources, partial(take_the_party, self._session, to=here))
        text = _("Bring the party from")
        return chip("fetch_party", text, icon="walk", enabled=bool(sources), menu=menu)

    def moving(self) -> Item:
        here, others = self._table.scene, self._other_scenes()
        if others and all(map(stays_out, party(self._table.state))):
            return self.fetching()
        menu = partial(self._each, others, partial(take_the_party, self._session, here))
        return chip(
            "move_party", _("Take the party to"), icon="walk", enabled=bool(others), menu=menu
        )

    def _grant(self, milestone: Milestone) -> None:
        campaign, news = self._table.viewpoint.campaign(), _("Each living elf has the milestone.")
        living = (who for who in players(campaign) if who.sheet.fate != "dead")
        if away := [who for who in living if who.status == "off stage"]:
            news += " " + _("It waits until they are back in a scene: {names}.", names=names(away))
        do_anywhere(self._session, Grant(milestone=milestone), news)

    def granting(self) -> Item:
        kinds = [
            Item(kind, name, partial(self._grant, kind)) for kind, name in milestone_names().items()
        ]
        return chip("grant", _("Grant a milestone"), menu=kinds.copy)

    def _export_campaign(self) -> None:
        table, title = self._table, _("Export every scene…")
        if path := ask_to_save(self._parent, title, _("Scenario"), ".json", table.title):
            save(self._session, path, lambda: write_json(path, table.export(every_scene=True)))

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
        refresh = partial(self._session.do, Refresh())
        return chip("refresh", _("Refresh fate points"), refresh, "star-four-points")

    def rename_campaign(self, title: str) -> None:
        if self._session.do(NameCampaign(title=title)):
            self._session.renamed.emit()

    def renaming(self) -> Item:
        question, title = _("Name of the campaign"), self._table.title
        ask = partial(ask_for_words, question, self.rename_campaign, title)
        return Item("rename_campaign", _("Rename the campaign…"), ask, "rename-outline")

    def _bringing_back(self) -> list[Item]:
        campaign = self._table.viewpoint.campaign()
        listed = campaign.listed_scenes
        each = self._each((n for n in campaign.scenes_in_order if n not in listed), self._go_to)
        item = Item("bring_back", _("Bring a scene back"), icon="archive-outline", menu=each.copy)
        return [item] if each else []

    def _putting_away(self) -> list[Item]:
        each = self._each(self._other_scenes(), self._put_away)
        item = Item("put_away", _("Put a scene away"), icon="archive-outline", menu=each.copy)
        return [item] if each else []

    def home_items(self) -> list[Item]:
        return [*self._bringing_back(), self.adventures.adding(), self.adventures.handing_on()]

    def campaign_menu(self) -> list[Item]:
        shelving = [*self._putting_away(), *self._bringing_back()]
        return [*self.switching(), self.preparing(), self.moving(), *shelving, self.renaming()]

    def menu(self) -> list[Item]:
        state, restart = self._table.state, partial(self._session.attempt, self._table.restart)
        rest = rests(list(state.fighters.values()), state.options.house)
        pace = replace(self._turn.items([change_of_pace(state)])[0], keys=())
        return [
            *self._turn.items([ending()]),
            pace,
            *self._turn.items([aims(state), rest]),
            new_clock(self._session),
            Item("restart", _("Restart scene"), restart, "restart"),
            SEPARATOR,
            *self.campaign_menu(),
            awaiting(self._session),
            restoring(self._session),
            SEPARATOR,
            *self.time.items(),
            self.granting(),
            self.refreshing(),
            self.exporting(),
            Item("export_campaign", _("Export every scene…"), self._export_campaign, "export"),
            Item("adventure", _("Adventure"), icon="gift-outline", menu=self.adventures.items),
            Item("house_rules", _("House rules"), self._open_house_rules, "tune"),
        ]
