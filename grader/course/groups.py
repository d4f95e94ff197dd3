"""Whose work each submission is."""

from collections import defaultdict
from datetime import datetime

from msgspec import Struct

from grader.course.messages import listed, notify
from grader.course.people import People, Person
from grader.course.times import parse_time
from grader.results import Flag, FlagKind
from grader.submission import Sender, Submission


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
    unclear = []
    for text in work.submission.named:
        words = text.split()
        several = len(words) > 1 and not people.find(text) and any(map(people.with_id, words))
        for name in words if several else [text]:
            found = people.find(name)
            if len(found) == 1:
                work.members += found
            elif not found and " " not in name:
                work.members.append(people.add_typed(name))
            elif set(found).isdisjoint(work.owners):
                unclear.append(f'"{name}"')
    return unclear


def _settle(work: Work, unclear: list[str], people: People) -> None:
    if not work.owners:
        name = work.submission.senders[0].id if work.submission.senders else work.submission.id
        work.owners = people.with_id(name)[:1]
        # Prose that only looked like a list of members must not cost the sender their row.
        if not work.owners and (unclear or not work.members):
            work.owners = [people.add([name])]
        elif not work.owners and len(work.members) == 1 and not work.members[0].known:
            notify(
                f"{name} names only {work.members[0].id} as its group, so {name} gets no row. "
                f"If {name} is a student too, give a --roster."
            )
    work.members = list(dict.fromkeys(work.owners + work.members))
    if unclear:
        work.flag(
            FlagKind.GROUP,
            f"It names {listed(unclear)}, which fits no single student, so nobody gets points "
            "under that name. List the group by id, or give a roster with names.",
        )
