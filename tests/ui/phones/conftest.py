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
