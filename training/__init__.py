"""Seeded training of the classifiers that ship in the package."""
