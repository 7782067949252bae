"""One module per sprite sheet, each with a `sheet()` function, or `sheets()` for several; the others help to draw."""
