"""A message and the state of its conversation to an intent, and to what is said next."""
