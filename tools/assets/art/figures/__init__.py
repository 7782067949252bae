"""The characters and their props, composed from the pixel grids in grids/."""
