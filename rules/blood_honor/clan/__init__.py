"""The clan and its samurai: their sheets, how they are made, their Honour and their Glory."""
