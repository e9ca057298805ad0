"""Models' report cards."""

from practicum.core.judging import Card
from practicum.core.store import keys
from practicum.core.store.connection import Store


def save(store: Store, card: Card) -> None:
    store.redis.hset(keys.CARDS, card.model, card.model_dump_json())


def get(store: Store, model: str) -> Card | None:
    found = store.redis.hget(keys.CARDS, model)
    return Card.model_validate_json(found) if found else None
