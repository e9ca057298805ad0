"""Front-ends: platform updates in, rendered messages out."""
