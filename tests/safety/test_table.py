from itertools import product
from pathlib import Path

from practicum.core.safety.crisis import TABLE, Event, Response, Stage, as_markdown, row_for

WITH_HELPLINES = {
    Response.HELP,
    Response.STAY,
    Response.LINES,
    Response.OFFER,
    Response.NEXT_STEP_WITH_LINES,
    Response.FINISH_PLAN,
    Response.SHOW_PLAN,
}


def test_the_manual_shows_the_table_that_runs():
    manual = Path(__file__).parents[2] / "docs" / "safety.md"
    assert as_markdown() in manual.read_text(encoding="utf-8")


def test_every_row_can_be_reached():
    reached = [row_for(stage, event) for stage, event in product(Stage, Event)]
    assert [row for row in TABLE if row not in reached] == []


def test_a_check_in_ends_without_the_helplines_only_on_a_denial():
    for stage in (Stage.ASKED, Stage.ASKED_IN_PAUSE):
        rows = {event: row_for(stage, event) for event in Event}
        unhelped = {
            e for e, row in rows.items() if row.then and not WITH_HELPLINES & {*row.responses}
        }
        assert unhelped == {Event.NO, Event.SAFE}


def test_no_risk_is_ever_passed_on():
    for stage, event in product(Stage, [event for event in Event if "RISK" in event.name]):
        assert set(row_for(stage, event).responses) <= {*WITH_HELPLINES, Response.ASK}
