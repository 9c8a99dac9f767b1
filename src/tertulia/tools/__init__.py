"""Typed functions from arguments to evidence with sources."""
