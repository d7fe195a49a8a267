"""The rules of a risk, from its declaration to its last wager and its last blow."""
