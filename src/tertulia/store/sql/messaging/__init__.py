"""The messaging protocols."""
