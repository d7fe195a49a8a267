"""The card table as it is drawn: seats, hand and faces."""
