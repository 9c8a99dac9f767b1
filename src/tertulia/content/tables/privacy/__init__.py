"""Which tables, columns and rows visitors may see."""
