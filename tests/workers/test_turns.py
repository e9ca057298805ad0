from practicum.core.patient import records
from practicum.core.store import inbox, jobs, keys, presence
from practicum.core.store.leases import MAX_ATTEMPTS
from tests.kit.loopback import wait_for
from tests.kit.service import running


def said(user):
    dossier = user.person.dossier()
    return [turn.said for turn in records.sessions(dossier)[-1].every_attempt(dossier)]


def test_a_message_that_comes_twice_is_one_turn(trainee):
    message = trainee.post("What brings you here?")
    assert not inbox.accept(trainee.store, message)
    trainee.settle()
    assert said(trainee) == ["What brings you here?"]


def test_quick_messages_become_one_turn_in_order(trainee, model):
    model.open.clear()
    trainee.post("Hello Dale.")
    wait_for(lambda: model.requests)
    trainee.post("Take a seat.")
    last = trainee.post("How was the drive?")
    wait_for(lambda: trainee.store.redis.llen(keys.inbox("model", trainee.person.id)) == 3)
    model.open.set()
    assert trainee.settle()[2].quote == last.ref
    assert said(trainee) == ["Hello Dale.", "Take a seat.\nHow was the drive?"]


def test_conversations_run_side_by_side_and_one_past_the_workers_is_told_its_place(service, model):
    users = [service.member(f"u{n}") for n in range(5)]
    for user in users:
        user.say("/practice mi-smoking")
    model.open.clear()
    for count, user in enumerate(users[:4], 1):
        user.post("What brings you here?")
        wait_for(lambda count=count: len(model.requests) == count)
    users[4].post("What brings you here?")
    assert "number 1 in the queue" in wait_for(users[4].read)[0].text
    users[0].post("/hint")
    assert "Hint" in wait_for(users[0].read)[0].text


def test_a_failed_turn_is_kept_for_retry(trainee, model):
    model.script = [(500, {})] * 2
    assert "/retry" in trainee.hear("What brings you here?")
    assert said(trainee) == []
    assert trainee.say("/retry")[0].kind == "reply"
    assert said(trainee) == ["What brings you here?"]


def test_the_sweep_wakes_a_conversation_whose_job_was_lost(service, trainee):
    service.stop("model")
    trainee.post("What brings you here?")
    wait_for(lambda: service.store.redis.exists(keys.inbox("model", trainee.person.id)))
    jobs.queue(service.store, keys.queue("model")).empty()
    service.start("model")
    assert trainee.settle()[0].kind == "reply"


def test_a_worker_that_lost_its_lease_cannot_commit(service, trainee, model):
    model.open.clear()
    trainee.post("What brings you here?")
    wait_for(lambda: model.requests)
    service.store.redis.delete(keys.lease("model", trainee.person.id))
    wait_for(lambda: len(model.requests) == 2)
    model.open.set()
    answers = trainee.settle()
    service.stop("model")
    assert [message.kind for message in answers + trainee.read()] == ["reply", "feedback"]
    assert said(trainee) == ["What brings you here?"]


def test_a_message_that_keeps_killing_workers_is_set_aside(service, trainee):
    service.store.redis.hset(keys.status(trainee.person.id), "attempts:model", MAX_ATTEMPTS)
    assert "Sorry" in trainee.hear("What brings you here?")
    assert trainee.say("How is work?")[0].kind == "reply"


def test_a_stopping_worker_hands_its_turn_back(service, trainee, model):
    model.open.clear()
    trainee.post("What brings you here?")
    wait_for(lambda: model.requests)
    service.stop("model")
    assert not service.store.redis.exists(keys.lease("model", trainee.person.id))
    model.open.set()
    service.start("model")
    assert [message.kind for message in trainee.settle()] == ["reply", "feedback"]


def test_sigterm_hands_the_turn_back_and_does_not_count_against_it(
    idle_service, env, model, tmp_path
):
    trainee = idle_service.start("desk").user()
    model.open.clear()
    with running("worker --lane model", env, tmp_path / "log") as worker:
        wait_for(lambda: presence.alive(trainee.store, "model"))
        trainee.hear("/agree", "/practice mi-smoking")
        trainee.post("What brings you here?")
        wait_for(lambda: model.requests)
    redis, person = trainee.store.redis, trainee.person.id
    assert worker.returncode == 0 and not redis.exists(keys.lease("model", person))
    assert redis.hget(keys.status(person), "attempts:model") == b"0"
    model.open.set()
    idle_service.start("model")
    assert [message.kind for message in trainee.settle()] == ["reply", "feedback"]
