"""What a site generator publishes, as far as that is decided outside each file. One module a generator."""
