import time

import pytest

from practicum.core.messages import Task
from practicum.core.store import inbox, jobs, keys
from tests.kit.loopback import wait_for


@pytest.fixture
def service(idle_service):
    """No model worker runs, so jobs stay in their queues."""
    return idle_service.start("desk")


def leave_background_work(user):
    transaction = user.store.transaction()
    work = Task(purpose="follow_up", address=user.address, text="/work")
    inbox.Inbox(user.person, "model").append(transaction, work)
    transaction.commit()


def test_a_role_play_reply_goes_before_a_reframing_loop_that_was_waiting(service, trainee, model):
    student = service.member("student")
    student.hear("/reframe I failed my test | I will never pass")
    leave_background_work(student)
    trainee.post("What brings you here?")
    wait_for(lambda: jobs.queued(service.store, keys.queue("model")))
    model.open.clear()
    service.start("model", threads=1)
    wait_for(lambda: model.requests)
    assert "What brings you here?" in model.prompts()[0]
    assert jobs.queued(service.store, keys.queue("model", later=True)) == {student.person.id}
    model.open.set()
    wait_for(lambda: inbox.is_idle(service.store, student.person))


def test_background_work_that_has_yielded_long_enough_is_put_first(service, trainee):
    store, person = service.store, trainee.person
    leave_background_work(trainee)
    for waited, woken in ((inbox.SETTLE_SECONDS + 1, 0), (inbox.YIELD_SECONDS, 1)):
        store.redis.zadd(keys.waiting("model"), {person.id: time.time() - waited})
        assert inbox.sweep(store, "model") == woken
    assert jobs.queued(store, keys.queue("model")) == {person.id}


def test_a_message_does_not_wait_with_its_writers_background_work(service, trainee):
    leave_background_work(trainee)
    trainee.post("What brings you here?")
    assert wait_for(lambda: jobs.queued(service.store, keys.queue("model"))) == {trainee.person.id}


def test_a_turn_whose_worker_died_goes_before_those_that_are_queued(service, trainee):
    store, other = service.store, service.member("other")
    other.say("/practice mi-smoking")
    trainee.post("What brings you here?")
    wait_for(lambda: jobs.queued(store, keys.queue("model")))
    jobs.queue(store, keys.queue("model")).empty()
    other.post("How is work?")
    wait_for(lambda: jobs.queued(store, keys.queue("model")))
    wait_for(lambda: inbox.sweep(store, "model"))
    order = [job.args[0] for job in jobs.queue(store, keys.queue("model")).get_jobs()]
    assert order == [trainee.person.id, other.person.id]
