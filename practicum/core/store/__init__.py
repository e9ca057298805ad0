"""Redis: keys, encryption, inboxes, outboxes and records."""
