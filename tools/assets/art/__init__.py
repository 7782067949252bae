"""One module per sprite sheet, each with a `sheet()` function; the others are drawing helpers."""
