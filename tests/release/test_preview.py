import re

from support.cli import lifeloom


def test_a_preview_shows_affairs_their_talk_a_record_and_a_tracking_task(tables):
    shown = lifeloom("preview", "smoke").out
    portraits = tables["personas"]["persona_id", "portrait"].rows()
    [persona_id] = [persona_id for persona_id, portrait in portraits if portrait in shown]
    assert all(title in shown for title in tables["affairs"].filter(persona_id=persona_id)["title"])
    focuses = tables["sessions"].filter(persona_id=persona_id).sort("started_at")["focus"]
    printed = [focuses[int(number) - 1] for number in re.findall(r"^SESSION (\d+) of", shown, re.M)]
    assert len(printed) == 3
    assert set(printed) > {"affair", "records"}
    assert re.search(r"^user: \[record: [a-z ]+\] ", shown, re.M)
    levels = dict(tables["tasks"]["family", "level"].rows())
    assert {levels[family] for family in re.findall(r"^TASK (\w+),", shown, re.M)} == set(levels.values())
