"""The cards that a sheet's page is made of. Each is described afresh after every change."""
