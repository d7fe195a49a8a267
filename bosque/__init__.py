"""The core of Bosque, and all that a script or a plugin's engine needs to import."""

from bosque.bots import Bot
from bosque.dice import Dice, Die, Roll
from bosque.errors import BosqueError, FileError, RuleError
from bosque.game import PLAYERS, Choice, Example, Game, OpenRoll, Outcome, Seat, Tally, Verdict
from bosque.language import Catalogue
from bosque.model import Action, Model, by_type
from bosque.play import BasePlay
from bosque.table import Table
from bosque.telling import Line, ToldRoll

__version__ = "0.1.0"

__all__ = [
    "PLAYERS",
    "Action",
    "BasePlay",
    "BosqueError",
    "Bot",
    "Catalogue",
    "Choice",
    "Dice",
    "Die",
    "Example",
    "FileError",
    "Game",
    "Line",
    "Model",
    "OpenRoll",
    "Outcome",
    "Roll",
    "RuleError",
    "Seat",
    "Table",
    "Tally",
    "ToldRoll",
    "Verdict",
    "by_type",
]
