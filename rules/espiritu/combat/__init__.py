"""The rules that the moves of a fight share."""
