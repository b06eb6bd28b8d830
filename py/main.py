"""PyScript's entry point. static/js/engine.js has already put app.zip on the path."""

from dramatics.browser.handlers import start

start()
