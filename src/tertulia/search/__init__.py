"""A search to ranked records and quotes."""
