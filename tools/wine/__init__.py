"""Windows, as nearly as Linux allows: `python -m tools.wine tests|installer`."""
