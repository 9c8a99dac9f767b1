"""Each file format, read into grids of cells."""
