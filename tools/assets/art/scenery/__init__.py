"""What the backdrops are painted with: a canvas, light, skies and props."""
