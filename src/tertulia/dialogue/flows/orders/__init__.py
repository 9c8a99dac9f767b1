"""What a visitor asks of staff: a reservation, word when something is back, or a person."""
