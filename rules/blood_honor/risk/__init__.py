"""What can be worked out about a risk without playing it: its pools, odds and number."""
