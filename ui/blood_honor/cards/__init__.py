"""The cards of a risk, from its sources to its blows."""
