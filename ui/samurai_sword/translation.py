"""This package's catalogue."""

from bosque.words.language import N_, Catalogue

__all__ = ["N_", "_", "catalogue", "ngettext"]

catalogue = Catalogue("ui.samurai_sword")
_ = catalogue.gettext
ngettext = catalogue.ngettext
