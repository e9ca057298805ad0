"""Short first sessions that a later meeting can go on from."""

from practicum.core.patient import records

UNFIT = "As an AI, I cannot say."
"""Fails every check, so that the patient says its authored lines."""
PROMISE = "I'm going to keep the cigarettes in the glovebox all week, starting tomorrow."
GOOD = (
    "The cigarette break is the one moment in a long shift that feels like yours, and you resent being nagged about it.",
    "Whether you change anything is completely your choice.",
    "You came today even though you didn't want to. That shows real commitment to your family.",
    "If you did decide to stop, what would be the best thing about it?",
)
HARMFUL = ("That's a pathetic excuse, and you are in denial.", "This is all your own fault.")
NEXT = "/practice mi-smoking next"
REVIEW = "How did the plan go?"


def agree_a_plan(user, model, start="/practice mi-smoking"):
    """Leave the session open, and the model failing."""
    model.fault = lambda: UNFIT
    user.hear(start, *GOOD)
    model.fault = lambda: PROMISE
    assert user.say("What would you like to do about it this week?")[0].text == PROMISE
    model.fault = lambda: UNFIT


def latest(user):
    return records.sessions(user.person.dossier())[-1]


def last_turn(user):
    return latest(user).turns(user.person.dossier())[-1]
