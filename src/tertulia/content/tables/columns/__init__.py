"""What each column means, and its cells as typed values."""
