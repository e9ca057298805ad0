"""A chart of the patient's states over the turns."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from practicum.core.patient.cases.scenario import Pack

WIDTH, LEFT, RIGHT, ROW, HEADING = 900, 190, 40, 46, 56
_INK, _GRID, _LINE, _GOAL = "#1f2933", "#d9dee3", "#1f6f8b", "#e3f4e8"


def draw(pack: Pack, path: Sequence[dict[str, str]]) -> bytes:
    """Return a PNG with one panel a space. The goal's rows are shaded."""
    height = sum(HEADING + ROW * len(space.states) for space in pack.spaces.values()) + 70
    image = Image.new("RGB", (WIDTH, height), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(24)
    xs = [
        LEFT + 20 + (WIDTH - LEFT - RIGHT - 20) * i / max(len(path) - 1, 1)
        for i in range(len(path))
    ]
    top = 0
    for name, space in pack.spaces.items():
        pen.text((16, top + 16), name.replace("_", " ").upper(), _LINE, font)
        top += HEADING
        ys = {state: top + ROW * row + ROW // 2 for row, state in enumerate(reversed(space.states))}
        for state, y in ys.items():
            if state in space.goal:
                pen.rectangle((LEFT, y - ROW // 2, WIDTH - 16, y + ROW // 2), _GOAL)
            pen.line((LEFT, y, WIDTH - 16, y), _GRID)
            pen.text((LEFT - 12, y), state.replace("_", " "), _INK, font, anchor="rm")
        points = [(x, ys[step[name]]) for x, step in zip(xs, path, strict=True)]
        pen.line(points, _LINE, width=4, joint="curve")
        for x, y in points[:: len(points) // 60 + 1]:
            pen.ellipse((x - 6, y - 6, x + 6, y + 6), _LINE)
        top += ROW * len(space.states)
    pen.text((LEFT - 12, top + 34), "turn", _INK, font, anchor="rm")
    for turn in range(0, len(path), len(path) // 14 + 1):
        pen.text((xs[turn], top + 34), str(turn), _INK, font, anchor="mm")
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()
