"""What the GM does around the blows: the roster, rulings, house rules and the campaign."""
