from hypothesis import given
from hypothesis import strategies as st

from game.model.people import Person, Roster

ANN, BO, CY = IDS = ("a" * 12, "b" * 12, "c" * 12)
ROSTER = Roster.new().meeting(map(Person, IDS, ("Ann", "Bo", "Cy")))


def merged(roster, person, into):
    return roster.merged(roster.find(person), roster.find(into))


def test_two_merges_in_tabs_that_do_not_see_each_other_both_hold():
    both = merged(ROSTER, BO, CY).joined(merged(ROSTER, ANN, BO).facts)
    assert {both.find(each).name for each in IDS} == {"Cy"}


def test_two_who_were_merged_both_ways_are_one_and_can_be_separated():
    both = merged(ROSTER, ANN, BO).joined(merged(ROSTER, BO, ANN).facts)
    [part] = both.parts_of(both.find(ANN))
    apart = both.separated(part.id)
    assert (both.find(ANN) == both.find(BO), apart.find(ANN) == apart.find(BO)) == (True, False)


@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(IDS), st.sampled_from(IDS))))
def test_copies_agree_once_each_has_met_the_one_in_the_database(changes):
    copies = [ROSTER] * 3
    for tab, person, other in changes:
        roster = copies[tab]
        is_one = roster.find(person) == roster.find(other)
        copies[tab] = (
            roster.changed(person, name=f"N{tab}") if is_one else merged(roster, person, other)
        )
    filed = copies[0].joined(copies[1].facts).joined(copies[2].facts)
    assert all(filed.joined(copy.facts) is filed for copy in copies)
    assert all(filed.find(each) in filed.people for each in IDS)
