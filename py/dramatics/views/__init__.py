"""Answers and sheets as HTML, SVG and chat text. Pure functions, used at build time and live."""
