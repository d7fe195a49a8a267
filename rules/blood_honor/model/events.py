"""What happened, as data. Events hold names, since whoever they speak of may later be gone."""

from bosque import Model


class Who(Model):
    name: str = ""
    #: "ashigaru" or "guards" where this is the named leader's troop.
    troop: str = ""


class Term(Model):
    """One source of a pool's dice. `name` says which Virtue, Aspect, tag or Reputation."""

    kind: str
    dice: int
    name: str = ""


class Event(Model):
    """`views/sentences.py` has a sentence for each type. None holds a secret wager or target."""

    type: str
    who: Who = Who()
    others: tuple[Who, ...] = ()
    #: The user's own words.
    text: str = ""
    #: A word of the rules, such as a weapon or a reason.
    what: str = ""
    value: int = 0
    #: What the value led to: the Honour left, or an injury's new rank.
    now: int = 0
    terms: tuple[Term, ...] = ()
    faces: tuple[int, ...] = ()
    #: Real dice that were typed as their total.
    typed_total: int = 0
    #: The free wagers, each kind with its number in `dice`.
    free: tuple[Term, ...] = ()
    ruling: bool = False
    #: While several risks are open, the first of an action's events in each has its number.
    risk: int = 0
