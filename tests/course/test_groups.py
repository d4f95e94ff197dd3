import pytest

from grader.outputs.html.staff import render_index

FULL, HALF, ZERO = "scores 4 6", "scores 2 3", "scores 0 0"


def test_each_member_gets_a_row(run):
    outcome = run(
        {"team/a.py": FULL, "team/group.txt": "ada\nbob", "cy.py": f"# group: cy, di\n{HALF}"}
    )
    assert outcome.totals == {"ada": 10, "bob": 10, "cy": 5, "di": 5}
    assert not outcome.flagged("group")


def test_the_same_work_from_each_member_and_to_each_grader_counts_once(run):
    work = f"# group: ada, bob\n{FULL}"
    outcome = run(
        {"ada.py": work, "ada (1).py": work.replace("\n", "\r\n")}
        | {"bob/bonus.py": f"# group: bob, ada\n{FULL}"}
    )
    assert [(each.id, each.members) for each in outcome.book.submissions] == [
        ("ada", ["ada", "bob"])
    ]
    assert set(outcome.unused) == {"ada (1)", "bob"}
    assert not outcome.flagged("group")


def test_equal_work_by_strangers_stays_apart(run):
    assert len(run({"ada.py": FULL, "bob.py": FULL}).book.submissions) == 2


def test_a_copier_who_names_the_author_is_flagged(run):
    outcome = run({"ada/a.py": FULL, "eve/a.py": FULL, "eve/group.txt": "eve, ada"})
    assert "different lists of members" in outcome.flagged("group")["ada"]


def test_partners_who_name_only_each_other_are_one_group(run):
    outcome = run({"ada.py": f"# group: bob\n{FULL}", "bob.py": f"# group: ada\n{FULL}"})
    assert [each.members for each in outcome.book.submissions] == [["ada", "bob"]]


@pytest.mark.parametrize("eve", [{"a.py": ZERO}, {"a.rar": ""}])
def test_naming_someone_never_lowers_their_grade(run, eve):
    files = {f"a-eve/{name}": text for name, text in {**eve, "group.txt": "eve, ada"}.items()}
    outcome = run({**files, "ada.py": HALF})
    assert outcome.totals["ada"] == 5
    assert set(outcome.flagged("group")) == {"ada", "a-eve"}


def test_naming_someone_never_turns_their_ungraded_work_into_a_zero(run):
    outcome = run({"ada.zip": "damaged", "eve.py": f"# group: eve, ada\n{ZERO}"})
    assert outcome.totals == {"ada": None, "eve": 0}


def test_naming_only_a_partner_is_mentioned(run, capsys):
    assert run({"ada.py": f"# group: bob\n{FULL}"}).totals == {"bob": 10}
    assert "get no row: ada." in capsys.readouterr().err


def test_a_lookalike_address_does_not_capture_a_member(run):
    outcome = run({"a.py": f"# group: bob@evil.org\n{ZERO}", "t.py": f"# group: bob\n{FULL}"})
    assert outcome.totals["bob"] == 10


def test_a_late_copy_does_not_make_the_author_late(run):
    files = {"ada_401_1_a.py": FULL, "aaa_LATE_402_2_a.py": FULL, "aaa_LATE_402_3_group.txt": "401"}
    assert run(files, "--penalty=50%").totals["401"] == 10


def test_a_group_over_the_limit_is_flagged_and_keeps_its_points(run):
    outcome = run({"t.py": f"# group: a, b, c\n{FULL}"}, course={"max_group": 2})
    assert outcome.totals == {"a": 10, "b": 10, "c": 10}
    assert "3 members, and the limit is 2" in outcome.flagged("group")["t"]


def test_prose_in_place_of_members_does_not_cost_the_sender_their_row(run):
    outcome = run({"ada.py": f"# group: I worked on my own\n{FULL}"})
    assert outcome.totals == {"ada": 10}
    assert "I worked on my own" in outcome.flagged("group")["ada"]


ROSTER = """id,email,name
ada,ada@uni.edu,Ada King Lovelace
0042,jm@uni.edu,Jan Müller
lee1,lee1@uni.edu,Sam Lee
lee2,lee2@uni.edu,Sam Lee
"""


@pytest.mark.parametrize(
    ("path", "student"),
    [
        ("ADA.py", "ada"),
        ("ada@cs.uni.edu.py", "ada"),
        ("ada@elsewhere.org.py", "ada@elsewhere.org"),
        ("42.py", "0042"),
        ("jm/a.py", "0042"),
        ("lovelaceadaking_4021_9_a.py", "ada"),
        ("lovelaceadaking_42_9_a.py", "ada"),
        ("mllerjan_4021_9_a.py", "0042"),
        ("leesam_4021_9_a.py", "4021"),
        ("Jan Muller_7_assignsubmission_file/a.py", "0042"),
        ("Some One_42_assignsubmission_file/a.py", "42"),
        ("HW_lee2_attempt_2027-01-15-09-00-00_a.py", "lee2"),
        ("JM@uni.edu_1_a.py", "0042"),
    ],
)
def test_senders_are_matched_to_the_roster(run, path, student):
    totals = run({path: FULL}, roster=ROSTER).totals
    assert [name for name, total in totals.items() if total] == [student]


def test_two_senders_of_one_name_are_never_merged(run):
    files = {"müllerjan_401_1_a.py": FULL, "müllerjan_402_2_a.py": HALF}
    outcome = run(files, roster=ROSTER)
    assert (outcome.totals["401"], outcome.totals["402"], outcome.totals["0042"]) == (10, 5, None)
    assert len(outcome.flagged("roster")) == 2


@pytest.mark.parametrize("typed", ["Jan Müller", "ada jm@uni.edu", "42", "Müller (jm), ADA"])
def test_typed_members_are_matched_to_the_roster(run, typed):
    outcome = run({"ada/a.py": FULL, "ada/group.txt": typed}, roster=ROSTER)
    assert outcome.book.submissions[0].members == ["ada", "0042"]


def test_a_group_of_the_lms_gets_its_members_from_the_roster(run):
    roster = "id,name,group\nada,Ada L,Team 1\nbob,Bob B,Team 1\n7,Cy C,Team 2\n"
    outcome = run({"Team 1_7_assignsubmission_file/a.py": FULL}, roster=roster)
    assert outcome.totals == {"ada": 10, "bob": 10, "7": None}


def test_a_group_file_sent_as_a_later_attempt_counts(run):
    code, later = (f"HW_ada_attempt_2027-01-15-{hour}-00-00" for hour in (10, 11))
    outcome = run({f"{code}_a.py": FULL, f"{later}_group.txt": "ada\nbob"})
    assert outcome.totals == {"ada": 10, "bob": 10}
    assert "names bob" in outcome.flagged("group")["ada"]


def test_a_blackboard_receipt_alone_is_not_a_zero(run):
    attempt = "attempt_2027-01-15-10-00-00"
    files = {f"HW_ada_{attempt}.txt": "Submission Field: def f", f"HW_bob_{attempt}_a.py": FULL}
    assert run(files).totals == {"ada": None, "bob": 10}


def test_moodle_copies_of_a_groups_work_count_once(run):
    sheet = "Identifier,Full name,Email address,Group,Grade\n"
    files = {}
    for number, (name, work) in enumerate([("Ada", FULL), ("Bob", FULL), ("Cy", HALF)], 1):
        sheet += f"Participant {number},{name} Li,{name}@uni.edu,A-team,\n"
        files[f"A-team-{name} Li_{number}_assignsubmission_file/a.py"] = work
    outcome = run(files, gradebook=sheet)
    assert [len(each.members) for each in outcome.book.submissions] == [2, 1]
    assert list(outcome.totals.values()) == [10, 10, 5]
    assert not outcome.flagged("group")


def test_one_members_flag_offers_an_override_for_that_member_only(run):
    outcome = run({"ada.py": f"# group: ada, bob\n{FULL}"}, roster="id,attended\nada,y\nbob,n\n")
    page = render_index(outcome.book)
    assert "bob,total,0," in page
    assert "ada,total" not in page


def test_the_number_of_a_group_is_not_a_classmate(run):
    sheet = "Identifier,Full name,Grade\nParticipant 12,Ada L,\nParticipant 14,Bob M,\n"
    files = {"Ada L_12_assignsubmission_file/a.py": f"# Group: 14\n{FULL}"}
    outcome = run(files, gradebook=sheet)
    assert outcome.totals == {"12": 10}
    assert '"14"' in outcome.flagged("group")["Ada L_12"]


def test_several_short_numbers_are_members(run):
    outcome = run({"team.py": f"# group: 1, 14\n{FULL}"}, roster="id\n1\n14\n")
    assert outcome.totals == {"1": 10, "14": 10}


def test_a_name_beside_an_id_invents_nobody(run):
    files = {"t/a.py": FULL, "t/group.txt": "Ivy Idle - ivy\nbob"}
    assert run(files, roster="id,name\nivy,Ivy Idle\nbob,Bob M\n").totals == {"ivy": 10, "bob": 10}


def test_the_statements_example_names_nobody(run):
    assert run({"ada.py": f"# group: id1, id2, id3\n{FULL}"}).totals == {"ada": 10}


def test_a_canvas_group_is_flagged_until_a_roster_gives_its_members(run):
    files = {"group1_401_1_a.py": FULL}
    sheet = "Student,ID,SIS Login ID,Section,Bonus (2)\nAda L,401,ada,A,\nBob M,402,bob,A,\n"
    assert "give a roster" in run(files, gradebook=sheet).flagged("group")["group1_401"]
    outcome = run(files, gradebook=sheet, roster="id,group\nada,1\nbob,1\n")
    assert outcome.totals == {"ada": 10, "bob": 10}
    assert not outcome.flagged("group")


def test_a_rosters_spelling_of_a_name_is_no_canvas_group(run):
    sheet = 'Student,ID,SIS Login ID,Section,Bonus (2)\n"Smith, Robert",401,bob,A,\n'
    outcome = run({"smithrobert_401_1_a.py": FULL}, gradebook=sheet, roster="id,name\nbob,Bob S\n")
    assert not outcome.flagged("group")


@pytest.mark.parametrize("label", ["Group 3", "Group members (2)"])
def test_a_numbered_group_comment_counts_above_the_code(run, label):
    source = f"# {label}: cy, di\ndef f(): '{FULL} '\n# Group 1: rows, columns\n"
    assert run({"cy.py": source}).totals == {"cy": 10, "di": 10}
