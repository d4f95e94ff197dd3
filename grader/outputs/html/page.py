"""Fills a template, and packs the page with its styles and scripts into one file."""

import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.outputs.html.drawing import draw, legend
from grader.outputs.wording import counted, duration, ratio
from grader.text import points, printable

TEMPLATES = Path(__file__).with_name("templates")


def render(page: str, **values: object) -> str:
    """`page` names a template, and the style sheet and script that go with it."""
    html = _environment().get_template(f"{page}.html").render(values, assets=_assets(page))
    # Done once here, so no template can forget it: a direction override or a control character
    # in anyone's text is spelled out, and the page can always be encoded.
    return "\n".join(map(printable, html.split("\n")))


def _prose(message: str) -> Markup:
    """Messages put code in backticks, as the terminal shows it."""
    return Markup(re.sub(r"`([^`\n]{1,200})`", r"<code>\1</code>", escape(message)))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # Compiling the templates takes longer than rendering a small class. jinja keeps them in a
    # private temporary folder, and refuses one that belongs to someone else.
    with suppress(OSError, RuntimeError):
        environment.bytecode_cache = FileSystemBytecodeCache(pattern="backtrack-grader-%s.cache")
    environment.filters.update(
        prose=_prose,
        counted=counted,
        draw=draw,
        duration=duration,
        legend=legend,
        points=points,
        ratio=ratio,
    )
    return environment


@cache
def _assets(page: str) -> dict[str, str]:
    style, script = (
        "".join((TEMPLATES / f"{name}.{kind}").read_text("utf-8") for name in ("base", page))
        for kind in ("css", "js")
    )
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return {"style": Markup(style), "script": Markup(script), "digest": digest}
