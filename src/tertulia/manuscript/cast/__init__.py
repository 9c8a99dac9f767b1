"""Who the characters are, and where the text refers to them."""
