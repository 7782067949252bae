"""The parts of the haunted lighthouse that the cat climbs in Nine Lives."""
