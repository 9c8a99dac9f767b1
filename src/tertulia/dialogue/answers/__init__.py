"""Quoting the answers that the owner writes in the panel."""
