"""PyScript's entry point. static/js/engine.js runs it, once this page’s bytecode has come."""

from dramatics.browser.handlers import start

start()
