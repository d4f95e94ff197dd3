"""Whose work each submission is."""

from collections import defaultdict
from datetime import datetime

from msgspec import Struct

from grader.course.messages import listed, notify
from grader.course.names import loose_key, name_words
from grader.course.people import People, Person
from grader.course.times import parse_time
from grader.results import Flag, FlagKind
from grader.submission import Sender, Submission

_GROUP_NUMBER_DIGITS = 3


class Work(Struct, eq=False):
    """A submission, with its people resolved."""

    submission: Submission
    owners: list[Person]  # handed it in; the other members are only named in it
    members: list[Person]
    flags: list[Flag] = []
    time: datetime | None = None

    def flag(self, kind: FlagKind, message: str) -> None:
        self.flags.append(Flag(kind=kind, message=message))


def resolve_members(submissions: list[Submission], people: People) -> list[Work]:
    """Every sender is known before any name that a student typed is looked up."""
    senders = [sender for each in submissions for sender in each.senders if sender.lms]
    alone = [sender for sender in senders if not _group_of(sender, people)]
    with_names = {person for person in people.everyone if person.name}
    strange = {s.name for s in alone if s.lms == "canvas" and s.name and not people.find(s.name)}
    enrolled = dict(zip(map(id, alone), people.enrol(alone), strict=True))
    works = []
    for submission in submissions:
        owners: list[Person] = []
        for sender in submission.senders:
            if id(sender) in enrolled:
                owners.append(enrolled[id(sender)])
            elif sender.lms:
                owners += people.group(sender.name)
            else:
                owners += _folder_owners(sender.id, submission, people)
        works.append(Work(submission, owners, []))
    _join_moodle_teams(works, people)
    unclear = {work: _add_named(work, people) for work in works}
    for work in works:
        _settle(work, unclear[work], people)
        if len(work.members) == 1 and work.members[0] in with_names:
            _flag_unknown_canvas_group(work, strange)
    teams = [w.submission.id for w in works if not w.owners and not any(m.known for m in w.members)]
    if teams:
        notify(
            f"These name only others as their group, and so get no row: {listed(teams)}. "
            "If one is a student and not a team, give a --roster."
        )
    return works


def roster_time(work: Work) -> datetime | None:
    """The senders' own time comes first, so naming a punctual student gains nothing."""
    for people in (work.owners, work.members):
        if stated := next((person.submitted for person in people if person.submitted), None):
            return parse_time(stated.value, stated.place, day_first=stated.day_first)
    return None


def flag_size(work: Work, limit: int) -> None:
    # Without a roster or gradebook, Canvas's 4021 cannot be told from the "ada" in group.txt.
    unlinked = [person for person in work.owners if not person.ids]
    size = len(work.members) - (len(unlinked) if any(not m.known for m in work.members) else 0)
    if size > limit:
        work.flag(
            FlagKind.GROUP,
            f"The group has {size} members, and the limit is {limit}: "
            f"{listed(person.id for person in work.members)}. All keep their points.",
        )


def _group_of(sender: Sender, people: People) -> list[Person]:
    """Canvas and Moodle name group work after the group."""
    is_group = sender.lms in ("canvas", "moodle") and not people.find(sender.name)
    return people.group(sender.name) if is_group else []


def _join_moodle_teams(works: list[Work], people: People) -> None:
    """Moodle may give each member a copy of the group's work, as "Red team-Ada Lovelace"."""
    teams: dict[object, list[Work]] = defaultdict(list)
    for work in works:
        for name in (sender.name for sender in work.submission.senders if sender.lms == "moodle"):
            for team in (name[:at] for at, char in enumerate(name) if char == "-"):
                if any(owner in people.group(team) for owner in work.owners):
                    teams[team, *work.submission.files.items()].append(work)
    for copies in teams.values():
        for work in copies:
            work.members += [owner for copy in copies for owner in copy.owners]


def _folder_owners(name: str, submission: Submission, people: People) -> list[Person]:
    found = people.with_id(name) or [person for person in people.find(name) if person.known]
    if len(found) == 1:
        return list(found)
    if group := people.group(name):
        return list(group)
    # A folder that names its members may be called after the team.
    return [] if submission.named else [people.add([name])]


def _add_named(work: Work, people: People) -> list[str]:
    """Add the members that the work names, and return the names that fit no single student."""
    names = [name for text in work.submission.named for name in _split(text, people)]
    all_numbers = len(names) > 1 and all(map(str.isdigit, names))
    unclear = []
    for name in names:
        found = people.find(name)
        if not all_numbers and _may_number_a_group(name, found):
            if {*found, *people.group(name)}.isdisjoint(work.owners):
                unclear.append(f'"{name}"')
        elif len(found) == 1:
            work.members += found
        elif not found and " " not in name:
            work.members.append(people.add_typed(name))
        elif set(found).isdisjoint(work.owners):
            unclear.append(f'"{name}"')
    return unclear


def _may_number_a_group(name: str, found: list[Person]) -> bool:
    """The 14 of "Group: 14" is not whom Moodle or a class list numbers 14. It may be 0014."""
    spellings = [each for person in found for each in person.ids if loose_key(each) == name]
    return name.isdigit() and max(map(len, [name, *spellings])) <= _GROUP_NUMBER_DIGITS


def _split(text: str, people: People) -> list[str]:
    """In "ada bob" there are two ids, but in "Ada Lovelace - ada" the rest is her name."""
    words = [word for word in text.split() if any(map(str.isalnum, word))]
    known = [person for word in words for person in people.with_id(word)]
    if people.find(text) or not known:
        return [text]
    own_names = {word for person in known for word in name_words(person.name)}
    return [w for w in words if people.with_id(w) or not own_names.issuperset(name_words(w))]


def _settle(work: Work, unclear: list[str], people: People) -> None:
    if not work.owners:
        name = work.submission.senders[0].id if work.submission.senders else work.submission.id
        work.owners = people.with_id(name)[:1]
        # Prose that only looked like a list of members must not cost the sender their row.
        if not work.owners and (unclear or not work.members):
            work.owners = [people.add([name])]
    work.members = list(dict.fromkeys(work.owners + work.members))
    if unclear:
        work.flag(
            FlagKind.GROUP,
            f"It names {listed(unclear)}, which fits no single student, so nobody gets points "
            "under that name. List the group by id, or give a roster with names.",
        )


def _flag_unknown_canvas_group(work: Work, strange_names: set[str]) -> None:
    """Canvas files a group's work under the group's name, with the id of just one member."""
    for sender in work.submission.senders:
        if sender.name in strange_names:
            work.flag(
                FlagKind.GROUP,
                f'Canvas filed it under "{sender.name}", and only {work.members[0].id} gets its '
                "points. If that is a group, give a roster with a group column.",
            )
