"""Answers and sheets as HTML, SVG and chat text. Pure functions, the same at build time and live."""
