from campaigns.models.journey import Journey, Leg, read_journey


def test_a_journey_from_before_fields_were_added_reads_with_their_defaults(monkeypatch):
    monkeypatch.setattr(Leg.__new__, "__defaults__", (True,))
    stored = {"legs": [["key", "0102", "hills"]], "leaves": 3}
    assert read_journey(stored) == Journey((Leg("key", "0102", "hills", True),), 3, carried=0, idle_days=0)
