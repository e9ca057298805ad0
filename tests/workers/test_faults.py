from tests.kit.faults import FAULTS, Rig


def test_nothing_is_lost_doubled_or_reordered_under_every_kind_of_fault(tmp_path):
    with Rig(tmp_path, seed=1) as rig:
        trainees = rig.enrol(6)
        rig.run(trainees, each=20, gap=1, repeat=False)
        found = rig.audit(trainees)
    assert set(rig.injected) == set(FAULTS) and found["set aside with an apology"] >= 1
    assert [
        found[name] for name in ("lost", "applied twice", "out of order", "replies not delivered")
    ] == [0] * 4
