"""The Spanish language: spelling, stems, sentences, quantities and dates. Word lists are in `data/`."""
