"""A scene of talk on a phone: its picture, who is there, and how the last fight ended."""

from collections.abc import Iterator

from rules.espiritu.model.aspects import aspects_of
from rules.espiritu.model.records import Aftermath
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.aftermath import heading, toll_in_words
from ui.espiritu.translation import _
from ui.web.blocks import Article, Block, Facts, Words


def setting(state: State) -> Iterator[Block]:
    if state.aftermath:
        yield _aftermath(state.aftermath)
        return
    yield Article(f"![](picture:{state.picture})" if state.picture else "")
    yield Words(" · ".join(aspect.name for aspect in aspects_of(state, None)), "good")


def company(state: State, own: Fighter) -> Facts:
    others = (fighter for fighter in state.standing if fighter.id != own.id)
    rows = [(f.name, " · ".join(aspect.name for aspect in aspects_of(state, f))) for f in others]
    return Facts(_("Who is here"), [] if state.aftermath else rows)


def _aftermath(aftermath: Aftermath) -> Facts:
    return Facts(
        heading(aftermath),
        [(toll.name, toll_in_words(toll)) for toll in aftermath.tolls],
    )
