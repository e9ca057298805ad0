"""The three papers' studies, for any model. `docs/models.md` says how to run them."""
