"""The public class, and one turn from top to bottom."""
