"""The supportive responder, after PsychoLexTherapy."""
