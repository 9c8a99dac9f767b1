"""The staff panel's protocols."""
