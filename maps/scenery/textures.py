"""How each texture looks: its colour, and what is strewn on it."""

from typing import Literal, NamedTuple

from maps.scenery import symbols as draw
from maps.scenery.figures import Layer
from maps.terrain import Texture

STONE, WOOD, HEMP = "#a09d92", "#9a7044", "#ecd8a4"
LEAVES = ("#417d4a", "#38713f", "#4b8850", "#336b43", "#45824c", "#3b7648", "#7c9c48")


class Scatter(NamedTuple):
    drawing: draw.Drawing
    colours: tuple[str, ...]
    spacing: float
    #: The smallest and the largest radius.
    sizes: tuple[float, float]
    #: How many of the spots have one.
    share: float = 1
    layer: Layer = Layer.LOW
    is_turned: bool = False


class Look(NamedTuple):
    colour: str
    scatters: tuple[Scatter, ...] = ()
    setting: Literal["open", "cave", "built"] = "open"
    #: What gives cover there, and its colour.
    cover: tuple[draw.Drawing, str] = (draw.boulder, STONE)


def _blotches(*colours: str) -> Scatter:
    return Scatter(draw.blotch, colours, spacing=44, sizes=(24, 42), layer=Layer.BLEND)


def _tall(
    drawing: draw.Drawing, colours: tuple[str, ...], spacing: float, size: float, share: float = 1
) -> Scatter:
    sizes = (size * 0.8, size * 1.15)
    return Scatter(drawing, colours, spacing=spacing, sizes=sizes, share=share, layer=Layer.TALL)


def _cracks(colour: str) -> Scatter:
    return Scatter(
        draw.crack,
        (colour,),
        spacing=34,
        sizes=(7, 13),
        share=0.55,
        layer=Layer.GRAIN,
        is_turned=True,
    )


GRASS = Scatter(draw.tuft, ("#5f7a3e", "#a5b56c"), spacing=21, sizes=(2.6, 3.8), share=0.6)
FLOWERS = Scatter(
    draw.flowers, ("#f0e2a0", "#f4f0e0", "#d8b4d8"), spacing=46, sizes=(5, 7), share=0.4
)
PEBBLES = Scatter(draw.boulder, (STONE, "#8b887e"), spacing=24, sizes=(1.5, 3), share=0.4)
LONE_TREES = _tall(draw.tree, LEAVES, spacing=75, size=8, share=0.35)
MEADOW = _blotches("#a9b068", "#66874a")
BUSH, CRATE = (draw.bush, "#6f9a3f"), (draw.crate, WOOD)

LOOKS: dict[Texture, Look] = {
    "forest": Look(
        "#33533a",
        (_blotches("#486b3f", "#264230"), _tall(draw.tree, LEAVES, spacing=19, size=12.5)),
        cover=BUSH,
    ),
    "clearing": Look("#819955", (MEADOW, GRASS, FLOWERS, LONE_TREES), cover=BUSH),
    "path": Look("#8c9a58", (MEADOW, GRASS, PEBBLES._replace(share=0.15)), cover=BUSH),
    "water": Look("#2d6683"),
    "ford": Look("#2d6683"),
    "rock": Look(
        "#84837a",
        (
            _blotches("#a5a295", "#62635e"),
            _cracks("#3f403c"),
            PEBBLES,
            _tall(draw.boulder, (STONE, "#939187"), spacing=34, size=6.5, share=0.7),
        ),
    ),
    "tunnel": Look(
        "#77695a",
        (
            _blotches("#93836c", "#544a42"),
            _cracks("#2f2924"),
            PEBBLES,
            Scatter(draw.flowers, ("#9fe0cf", "#e0c79a"), spacing=60, sizes=(6, 8), share=0.3),
        ),
        setting="cave",
    ),
    "thicket": Look(
        "#47562f",
        (
            _blotches("#5d6a36", "#333f26"),
            _tall(draw.bramble, ("#55712f", "#486430", "#667a35"), spacing=12, size=8),
        ),
        cover=BUSH,
    ),
    "marsh": Look(
        "#63764a",
        (
            _blotches("#7d8450", "#435e48"),
            Scatter(
                draw.puddle,
                ("#44706e", "#4b7468"),
                spacing=31,
                sizes=(10, 17),
                share=0.8,
                layer=Layer.GRAIN,
            ),
            Scatter(draw.reeds, ("#b0b469", "#3c5530"), spacing=17, sizes=(4.5, 7), share=0.6),
        ),
        cover=BUSH,
    ),
    "ruin": Look(
        "#8c8b74",
        (
            _blotches("#6c8a4a", "#7a9252", "#a39f8c"),
            GRASS._replace(share=0.3),
            Scatter(
                draw.block,
                (STONE, "#b5b09f"),
                spacing=27,
                sizes=(3, 6.5),
                share=0.55,
                is_turned=True,
            ),
            _tall(draw.column, ("#b9b4a3",), spacing=52, size=6, share=0.55),
        ),
    ),
    "camp": Look(
        "#94885a",
        (
            _blotches("#a8976a", "#7a8c50"),
            GRASS._replace(share=0.25),
            _tall(draw.tent, ("#dccfa8", "#c08a5a", "#b9b48c"), spacing=40, size=13)._replace(
                is_turned=True
            ),
        ),
        cover=CRATE,
    ),
    "snow": Look(
        "#d3dee4",
        (
            _blotches("#ffffff", "#a9bfd0"),
            Scatter(draw.ripple, ("#7f9cb5",), spacing=30, sizes=(8, 14), share=0.6),
            _tall(draw.pine, ("#3f6a58", "#4a7563"), spacing=44, size=10, share=0.5),
        ),
    ),
    "sand": Look(
        "#cdb783",
        (
            _blotches("#e6d5a4", "#b59c68"),
            Scatter(draw.ripple, ("#8a7040",), spacing=19, sizes=(8, 14), share=0.8),
            PEBBLES._replace(share=0.12),
        ),
    ),
    "masonry": Look(
        "#9d9685", (_cracks("#46423a")._replace(share=0.25),), setting="built", cover=CRATE
    ),
    "planks": Look("#a07a4c", (), setting="built", cover=CRATE),
    "platform": Look("#b08a56", (), setting="built", cover=BUSH),
    "chasm": Look("#17161c", (_blotches("#26232b", "#0b0a0e"),)),
}
