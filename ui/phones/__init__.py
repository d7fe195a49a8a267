"""The window's side of the players' phones: the invitation, and the bar that tells of them."""
