"""What opens at the side of a sheet's page, to change one part of it in full."""
