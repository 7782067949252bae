"""The sources of the example prize pack, packs/winter-night.zip."""
