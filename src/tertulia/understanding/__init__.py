"""A message, read once into typed commands."""
