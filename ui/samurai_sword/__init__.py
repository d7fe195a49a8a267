"""The screen of Samurai Sword."""
