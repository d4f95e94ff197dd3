"""Python source as highlighted HTML lines, in one linear pass over any text at all.

Lexing with pygments costs several times as much as all the rest of a page.
"""

import keyword
import re

from markupsafe import escape

# It runs on escaped text, where the two quotes read `&#34;` and `&#39;`, and where an entity is
# the only place in which "#" follows "&". An unclosed string ends with its line or file, so that
# no alternative fails after a long scan.
_TOKEN = re.compile(
    r"""(?P<c>\#[^\n]*+)
      | (?P<s>(?P<triple>(?P<quote>&\#3[49];)(?P=quote){2})
                (?:[^\\&]++|\\.?|(?!(?P=triple))&)*+(?P=triple)?
            | (?P<single>&\#3[49];)(?:[^\\&\n]++|\\.?|(?!(?P=single))&)*+(?P=single)?)
      | \b(?:(?P<define>def|class)(?P<name>[ ]++\w++)
           | (?P<n>\d[\w.]*+|(?:True|False|None)\b)
           | (?P<k>KEYWORDS)\b)""".replace("KEYWORDS", "|".join(keyword.kwlist)),
    re.VERBOSE | re.DOTALL,
)


def highlighted_lines(source: str) -> list[str]:
    """Each line is escaped, and closes every tag that it opens."""
    return _TOKEN.sub(_marked, str(escape(source.removesuffix("\n")))).split("\n")


def _marked(token: re.Match[str]) -> str:
    kind = token.lastgroup
    if kind == "name":
        return f"<span class=k>{token['define']}</span><span class=d>{token['name']}</span>"
    text = token[0].replace("\n", "</span>\n<span class=s>")
    return f"<span class={kind}>{text}</span>"
