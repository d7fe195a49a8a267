"""The screen of any game that brings none, and the forms that it is built from."""
