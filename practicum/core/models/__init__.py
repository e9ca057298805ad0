"""Chat back ends, the sentence encoder and the trained classifiers."""
