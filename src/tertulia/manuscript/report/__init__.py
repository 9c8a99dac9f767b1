"""An analysis as one HTML page that needs no other file and no network."""

from tertulia.manuscript.report.page import render_report

__all__ = ["render_report"]
