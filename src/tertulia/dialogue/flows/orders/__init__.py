"""What a visitor asks of staff: a reservation, an order, a visit, word when something is back, or a person."""
