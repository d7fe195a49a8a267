"""Finds the controls of a phone's page, each with its kind and the way to reach it."""

import json
import re
from typing import NamedTuple

#: The kinds of those that the script makes itself, each with what selects it.
OWN_CONTROLS = {
    "tab": "#tabs button:last-child",
    "settings": "header .seats",
    "setting": ".sheet .list button[aria-pressed]:not([data-id])",
    "close": ".sheet > button",
    "shade": ".shade",
    "question mark": ".explain",
    "term": '[aria-haspopup="dialog"]:not(.explain, [data-id])',
    "suggestion": ".field button",
    "map tool": ".map .tool",
    "token": ".map .token",
    "zone's name": ".map button.name",
    "ground": ".map canvas",
    "picture": "article .picture",
    "large picture": ".viewer",
    "close the picture": ".viewer .close",
    "link": "article .link",
}

#: A spot where a finger reaches one of the elements that a selector finds. It is then `aimed`.
AIM = """(selector) => {
  for (const element of document.querySelectorAll(selector)) {
    const shown = element.closest(".map") ?? element;
    shown.scrollIntoView({ block: "center", inline: "center" });
    const [own, frame] = [element, shown].map((each) => each.getBoundingClientRect());
    const { x, y, width, height } = element.matches("canvas") ? frame : own;
    for (const down of width ? [0.5, 0.1] : []) {
      const spot = { x: x + width / 2, y: y + height * down };
      if (element.contains(document.elementFromPoint(spot.x, spot.y))) {
        window.aimed = element;
        return spot;
      }
    }
  }
}"""


class Control(NamedTuple):
    kind: str
    #: The selectors of what is tapped, one after another. The last is its own.
    way: tuple[str, ...]


def sent_controls(page):
    """Those that the game has put on a page, in every tab and inside every list."""
    for n, tab in enumerate(page["tabs"], start=1):
        options = list(tab["foot"])
        for block in tab["blocks"]:
            options += block.get("options", ())
            options += (block[end] for end in ("less", "more") if block["kind"] == "stepper")
        yield from _among(options, (f"#tabs button:nth-child({n})",), opener=None)


def _among(options, way, opener):
    for option in options:
        if not option.get("closed") and option.keys() & {"control", "options", "terms"}:
            place = ".sheet" if opener else ".open"
            selector = f"{place} [data-id={json.dumps(option['id'], ensure_ascii=False)}]"
            control = Control(_kind(option, opener), (*way, selector))
            yield control
            yield from _among(option.get("options", ()), control.way, opener=control.kind)


def _kind(option, opener):
    """The items of a list are of one kind, unless it merely holds what had no room."""
    if opener and not opener.startswith("more_"):
        return f"item of {opener}"
    stem = re.split("[.:]", option["id"])[0]
    if "terms" in option:
        return f"{stem} to read"
    return option["face"]["kind"].lower() if "face" in option else stem


def own_controls(player):
    """Those that a finger can reach just now."""
    for kind, selector in OWN_CONTROLS.items():
        if player.page.evaluate(AIM, selector):
            yield Control(kind, (selector,))


def unknown_buttons(player):
    """Any that is neither the game's nor among `OWN_CONTROLS`, and so would go untested."""
    known = ", ".join(["[data-id]", "#tabs button", ".sheet .list button", *OWN_CONTROLS.values()])
    return player.page.locator(f"button:not({known})").all_inner_texts()
