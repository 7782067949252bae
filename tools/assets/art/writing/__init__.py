"""The words on the signs, and the letters that spell them in every language."""
