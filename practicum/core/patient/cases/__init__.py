"""Cases and rule packs: reading, checking and drafting them."""
