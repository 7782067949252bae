"""The parts of the menu sheet: the logo, the cabinets and the clock."""
