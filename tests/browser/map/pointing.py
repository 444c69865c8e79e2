"""Pointing at a map's hexes, by mouse and by finger."""

SCREEN_POINT = """label => {
  const [x, y] = JSON.parse(document.getElementById("map-index").textContent).find(hex => hex[4] === label);
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map-plate").getScreenCTM());
  return [point.x, point.y];
}"""


def at(page, label):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(SCREEN_POINT, label)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def touch(page, *frames):
    session = page.context.new_cdp_session(page)
    for number, fingers in enumerate([*frames, []]):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        points = [{"x": x, "y": y} for x, y in fingers]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
