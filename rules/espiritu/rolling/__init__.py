"""Adding up a roll: aspects, fate points, stunts' bonuses, and changing it afterwards."""
