"""The HTTP server: routes that are views of a turn, sign-in, limits, and the page and widget."""
