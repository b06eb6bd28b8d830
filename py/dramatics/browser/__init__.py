"""PyScript handlers: the only code that imports pyscript or js."""
