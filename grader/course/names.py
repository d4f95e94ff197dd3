"""The forms under which two spellings of an id or a name are the same."""

import re
import unicodedata


def id_key(text: str) -> str:
    """Spreadsheets put ' before text and .0 after a number; a leading @ is a handle's."""
    key = " ".join(unicodedata.normalize("NFKC", text).casefold().split()).lstrip("'@")
    return key[:-2] if key.endswith(".0") and key[:-2].isdigit() else key


def loose_key(text: str) -> str:
    """An email's first part, or a number without the zeros that a spreadsheet drops."""
    key = id_key(text).partition("@")[0]
    return key.lstrip("0") if key.isdigit() else key


def name_words(name: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold())


def name_key(name: str) -> str:
    return "".join(name_words(name))


def name_keys(name: str) -> set[str]:
    """Ada King Lovelace is "lovelaceadaking" to Canvas, which may also drop accented letters."""
    spellings = [name] if name.isascii() else [name, name.encode("ascii", "ignore").decode()]
    return {
        "".join(words[first:] + words[:first])
        for words in map(name_words, spellings)
        for first in range(min(len(words), 12))
    }


def may_be_namesakes(one: str, other: str) -> bool:
    """False only if both names are known, and they share no word."""
    return not one or not other or not set(name_words(one)).isdisjoint(name_words(other))


def may_share_a_mailbox(one: str, other: str) -> bool:
    """ada@uni.edu may be ada@cs.uni.edu, but is not ada@elsewhere.org."""
    shorter, longer = sorted(("." + id_key(e).partition("@")[2] for e in (one, other)), key=len)
    return longer.endswith(shorter)
