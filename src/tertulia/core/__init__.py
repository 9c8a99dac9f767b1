"""What every other package shares: records, searches, replies, events, errors and settings."""
