"""The one palette. Each colour has a letter, which is how pixel grids spell it; a dot is transparent."""

Colour = tuple[int, int, int, int]

_HEX = {
    # Night, from the deepest shadow up to moonlight.
    "k": "000000", "n": "0a1627", "N": "14213f", "i": "22305c", "I": "3b4f8a", "b": "5aa5d9", "B": "b5dcf2",
    # Shadows lean purple.
    "d": "150d26", "p": "2b1a45", "P": "4d2a6e", "v": "8449ad", "V": "c08ae0",
    # Panel, stone and bone.
    "c": "272d2d", "s": "2f4f4f", "S": "567575", "l": "94aaa8", "e": "d9cbb0", "w": "fff6e0",
    # Wood, pumpkin and flame.
    "u": "2e1720", "U": "55291f", "t": "8a4520", "O": "d1600f", "o": "ff9900", "y": "ffc700", "Y": "ffe98a",
    # Blood and sweets.
    "m": "5e1233", "R": "ad1040", "r": "fe0039", "q": "ff7b8a",
    # Leaves and potions.
    "f": "12332f", "G": "2c7a52", "g": "6fcf97", "L": "c4f28a",
}  # fmt: skip

CLEAR: Colour = (0, 0, 0, 0)
PALETTE: dict[str, Colour] = {
    letter: (int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255) for letter, code in _HEX.items()
} | {".": CLEAR}
