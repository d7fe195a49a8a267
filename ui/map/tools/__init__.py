"""The drawing tools, in the order of the tool bar."""

from ui.map.editor import DrawTool
from ui.map.tools.brushes import BarrierBrush, HeightBrush, TerrainBrush
from ui.map.tools.naming import NameTool
from ui.map.tools.picture import PictureTool
from ui.map.tools.select import MoveOccupants, Select
from ui.map.tools.shapes import Freehand, Knife, Merge, Polygon, Raised, Rectangle
from ui.map.tools.spans import LinkTool, Ruler

TOOLS: dict[str, type[DrawTool]] = {
    "select": Select,
    "freehand": Freehand,
    "polygon": Polygon,
    "rectangle": Rectangle,
    "raised": Raised,
    "knife": Knife,
    "merge": Merge,
    "name": NameTool,
    "terrain": TerrainBrush,
    "height": HeightBrush,
    "barrier": BarrierBrush,
    "link": LinkTool,
    "ruler": Ruler,
    "picture": PictureTool,
    "rehouse": MoveOccupants,
}
