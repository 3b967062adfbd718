import duckdb
import pytest

from lifeloom import open_release
from lifeloom.core.bundled import bundled

TABLES = ("personas", "relations", "events", "preconditions", "facts", "sessions")
FAULTS = [
    ("facts_never_overlap", "update facts set valid_to = null where kind = 'attribute'"),
    ("facts_never_overlap", "update facts set valid_to = valid_from where attribute = 'sex'"),
    ("causes_precede_effects", "update events set occurred_at = '2000-01-01' where caused_by is not null"),
    ("causes_precede_effects", "update facts set valid_from = '2000-01-01'"),
    ("causes_precede_effects", "update sessions set started_at = '2000-01-01'"),
    ("nobody_acts_outside_their_life", "update relations set died_at = '2000-01-01'"),
    ("nobody_acts_outside_their_life", "update relations set born_on = '2100-01-01'"),
    ("preconditions_held", "delete from facts where kind = 'relation'"),
    ("preconditions_held", "update relations set born_on = '1800-01-01'"),
    ("preconditions_held", "delete from preconditions; update events set place = 'work'; update facts set value = 'x'"),
    ("weather_is_possible", "update personas set country = 'NGA'; update events set weather = 'snow', temperature = 0"),
    ("weather_is_possible", "update events set weather = 'snow', temperature = 30"),
    ("nothing_happens_during_sleep", "update events set schedule = repeat('C', 48)"),
]


@pytest.mark.parametrize(("check", "fault"), FAULTS)
def test_a_planted_fault_fails_its_check(smoke_release, check, fault):
    release, connection = open_release(smoke_release), duckdb.connect()
    for table in TABLES:
        connection.from_arrow(release.table(table).to_arrow()).create(table)
    offenders = f"select count(*) from ({bundled('dbt_like_sql', 'checks', f'{check}.sql').read_text()})"
    assert connection.execute(offenders).fetchone() == (0,)
    connection.execute(fault)
    assert connection.execute(offenders).fetchone()[0] > 0
