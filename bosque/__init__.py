"""The core of Bosque, and all that a script or a plugin's engine needs to import."""

from bosque.audience import PLAYERS, Seat
from bosque.dice import Dice, Die, Roll
from bosque.errors import BosqueError, FileError, RuleError
from bosque.game import Choice, Example, Game, OpenRoll, Outcome, Tally, Verdict
from bosque.model import Action, Model, by_type
from bosque.play import BasePlay
from bosque.prompting.asking import Asking, AskingGame, Move, Response
from bosque.prompting.prompts import Blank, Filled, Option, Prompt
from bosque.read_only_table import ReadOnlyTable
from bosque.seats import Question, Sitter
from bosque.simulation.bots import Bot
from bosque.table import Table
from bosque.words.chronicle import Line, ToldRoll
from bosque.words.language import Catalogue

__version__ = "0.2.0"

__all__ = [
    "PLAYERS",
    "Action",
    "Asking",
    "AskingGame",
    "BasePlay",
    "Blank",
    "BosqueError",
    "Bot",
    "Catalogue",
    "Choice",
    "Dice",
    "Die",
    "Example",
    "FileError",
    "Filled",
    "Game",
    "Line",
    "Model",
    "Move",
    "OpenRoll",
    "Option",
    "Outcome",
    "Prompt",
    "Question",
    "ReadOnlyTable",
    "Response",
    "Roll",
    "RuleError",
    "Seat",
    "Sitter",
    "Table",
    "Tally",
    "ToldRoll",
    "Verdict",
    "by_type",
]
