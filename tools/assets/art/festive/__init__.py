"""The parts of Party Night's sheet and of its living room."""
