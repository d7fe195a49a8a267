"""The fight screen of Espíritu del Bosque."""
