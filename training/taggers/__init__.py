"""Fitting the taggers. Each has a module named as its weight file is, with a function `task(data)`."""
