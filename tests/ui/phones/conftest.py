from tools.browser import until


def news(gm, text):
    until(lambda: text in gm.find("phone_news").text())


#: Controls that are too small for a thumb, or have no name, and text that is cut off.
BLEMISHES = """() => [...document.querySelectorAll("button, input, textarea, .blocks")]
  .filter((e) => e.offsetParent && !e.closest(".overlay"))
  .filter((e) => e.matches(".blocks") ? e.scrollWidth > e.clientWidth
    : Math.min(e.offsetWidth, e.offsetHeight) < 44
      || !(e.innerText || e.ariaLabel || e.labels?.length))
  .map((e) => e.outerHTML.slice(0, 200))"""


#: Whether nothing of an element is scrolled out of sight or covered.
IS_IN_VIEW = """(e) => {
  const { left, top, right, bottom, width, height } = e.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  return edges.every((spot) => e.contains(document.elementFromPoint(...spot)));
}"""
