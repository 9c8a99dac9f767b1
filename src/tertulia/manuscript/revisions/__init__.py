"""What carries over from one draft of a manuscript to the next."""
