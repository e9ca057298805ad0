"""OBSERVE: what the counsellor did, and what the patient showed."""
