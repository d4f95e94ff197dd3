"""Who is who, across the roster, the gradebook, the LMS's download and what students type."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from grader.course import names
from grader.submission import Sender


class Stated(Struct, frozen=True):
    """A value that is read only once it is needed, and where it was written."""

    value: object
    place: str
    day_first: bool | None = None  # for a date, what the rest of its column shows
    exported: bool = False  # by an LMS, so staff cannot be asked to correct it


class Person(Struct, eq=False, kw_only=True):
    id: str
    name: str = ""
    ids: list[str] = []
    lms_ids: dict[str, str] = {}
    known: bool = False  # to staff or the LMS, and not only from a student's word or a folder
    on_roster: bool = False
    absent: bool = False
    submitted: Stated | None = None
    extension: Stated | None = None

    def aliases(self) -> list[str]:
        every = dict.fromkeys([*self.ids, *self.lms_ids.values()])
        return [alias for alias in every if alias != self.id]


type _Index = defaultdict[str, list[Person]]


class People:
    def __init__(self) -> None:
        self.everyone: list[Person] = []
        self._shown_ids: set[str] = set()
        self._by_id: _Index = defaultdict(list)
        self._by_lms_id: _Index = defaultdict(list)
        self._by_loose_id: _Index = defaultdict(list)
        self._by_name: _Index = defaultdict(list)
        self._by_group: _Index = defaultdict(list)

    def add(self, ids: list[str], name: str = "", *, known: bool = False) -> Person:
        person = self._create(ids[0], known=known)
        self._learn(person, ids, name)
        return person

    def add_typed(self, text: str) -> Person:
        """Someone whom only a student has named. No other spelling will ever lead to them."""
        person = self._create(text, known=False)
        person.ids.append(text)
        _file(self._by_id, [names.id_key(text)], person)
        return person

    def join_group(self, person: Person, group: str) -> None:
        _file(self._by_group, [names.name_key(group)], person)

    def group(self, name: str) -> list[Person]:
        """A roster's group 1 is "group1" to Canvas."""
        key = names.name_key(name)
        bare = key.removeprefix("group").removeprefix("team")
        return self._by_group.get(key) or self._by_group.get(bare, [])

    def with_id(self, text: str) -> list[Person]:
        return self._by_id.get(names.id_key(text), [])

    def find(self, text: str) -> list[Person]:
        """Everyone whom `text` fits best: as an id, as an LMS's id, loosely, or as a name."""
        return (
            self.with_id(text)
            or self._by_lms_id.get(names.id_key(text))
            or self._loosely(text)
            or self._with_name(text)
        )

    def enrol(self, senders: list[Sender]) -> list[Person]:
        """The person for each of an LMS's records, new if nobody fits.

        Names are tried after all ids, and only where no two records share one.
        """
        distinct = {(sender.lms, sender.id, sender.name): sender for sender in senders}
        found = {}
        for key, sender in distinct.items():
            if person := self._by_any_id(sender):
                found[key] = self._attach(person, sender)
        rest = {key: sender for key, sender in distinct.items() if key not in found}
        uses = Counter(names.name_key(sender.name) for sender in rest.values())
        for key, sender in rest.items():
            person = self._by_any_id(sender)
            fits = [each for each in self._with_name(sender.name) if sender.lms not in each.lms_ids]
            if not person and len(fits) == 1 == uses[names.name_key(sender.name)]:
                person = fits[0]
            shown = next(iter(sender.aliases), sender.id) if _is_serial(sender) else sender.id
            found[key] = self._attach(person or self._create(shown, known=True), sender)
        return [found[sender.lms, sender.id, sender.name] for sender in senders]

    def _by_any_id(self, sender: Sender) -> Person | None:
        key = names.id_key(sender.id)
        same = [p for p in self._by_lms_id.get(key, []) if p.lms_ids.get(sender.lms) == key]
        if same := [person for person in same if not _is_another(person, sender)]:
            return same[0]
        for look_up in (self.with_id, self._loosely):
            for text in [*sender.aliases, sender.id]:
                fits = [person for person in look_up(text) if sender.lms not in person.lms_ids]
                if text == sender.id and _is_serial(sender):
                    # An LMS's serial number can be someone else's student number by chance.
                    namesakes = self._with_name(sender.name) or fits
                    fits = [p for p in fits if p in namesakes and not _is_another(p, sender)]
                if len(fits) == 1:
                    return fits[0]
        return None

    def _loosely(self, text: str) -> list[Person]:
        def fits(person: Person) -> bool:
            emails = [each for each in person.ids if "@" in each and "@" in text]
            return not emails or any(names.may_share_a_mailbox(text, each) for each in emails)

        return list(filter(fits, self._by_loose_id.get(names.loose_key(text), [])))

    def _with_name(self, name: str) -> list[Person]:
        return self._by_name.get(names.name_key(name), [])

    def _create(self, shown: str, *, known: bool) -> Person:
        unique, count = shown, 1
        while names.id_key(unique) in self._shown_ids:
            count += 1
            unique = f"{shown}~{count}"
        self._shown_ids.add(names.id_key(unique))
        self.everyone.append(person := Person(id=unique, known=known))
        if count > 1:
            self._learn(person, [unique], "")
        return person

    def _attach(self, person: Person, sender: Sender) -> Person:
        person.lms_ids[sender.lms] = names.id_key(sender.id)
        _file(self._by_lms_id, [names.id_key(sender.id)], person)
        ids = sender.aliases if _is_serial(sender) else [sender.id, *sender.aliases]
        self._learn(person, ids, sender.name)
        return person

    def _learn(self, person: Person, ids: list[str], name: str) -> None:
        person.ids += [each for each in ids if each not in person.ids]
        person.name = person.name or name
        _file(self._by_id, map(names.id_key, ids), person)
        _file(self._by_loose_id, map(names.loose_key, ids), person)
        _file(self._by_name, names.name_keys(name), person)


def _file(index: _Index, keys: Iterable[str], person: Person) -> None:
    for key in keys:
        if key and person not in index[key]:
            index[key].append(person)


def _is_serial(sender: Sender) -> bool:
    return sender.lms in ("canvas", "moodle")


def _is_another(person: Person, sender: Sender) -> bool:
    """Moodle numbers groups and participants alike, so there the names must agree too."""
    return sender.lms == "moodle" and not names.may_be_namesakes(person.name, sender.name)
