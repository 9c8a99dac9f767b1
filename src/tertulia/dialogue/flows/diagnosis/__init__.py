"""Diagnosing a problem from the guide that an owner writes."""
