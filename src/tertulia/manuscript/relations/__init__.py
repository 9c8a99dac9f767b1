"""How characters treat each other, and where that turns incoherent."""
