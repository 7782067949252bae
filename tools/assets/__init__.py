"""The sources of everything under assets/sprites, assets/sounds and assets/music."""
