"""A post, a mail or a web page as its reader sees it."""

import html
import re

_TAG = r"(?:</?[a-z][^<>\n]{0,500}+>|\[/?[a-z]++(?:[= ][^][\n]{0,500}+)?\])"
_TAGS = re.compile(rf"(?i)\n?{_TAG}(?:\s*+{_TAG})*+\n?")
_BLOCKS = {"p", "div", "tr", "td", "li", "pre", "code", "quote", "blockquote", "textarea"}
_ESCAPE = re.compile(r"(?:\\r)?\\(n)|\\(?=\W)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|(?<!`)`(?!`)")
_ODD_SPACE = re.compile(r"[^\S \t\n]|\udca0")  # the second is Latin-1's no-break space
_MARGIN = re.compile(r"(?m)^(?:[ \t]*+(?:[>|;%]|//|\*(?= ++(?:[\w#$]{2}|x ?=))))++ ?")


def plain_text(data: bytes) -> bytes:
    """Without markup, escapes, odd spaces, and the marks down the margin of a quotation."""
    text = _TAGS.sub(_line_ends, data.decode(errors="surrogateescape"))
    text = re.sub(r"&#?\w{1,12};", lambda entity: html.unescape(entity[0]), text)
    text = _ESCAPE.sub(lambda escape: "\n" if escape[1] else "", text)
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return _MARGIN.sub("", text).encode(errors="surrogateescape")


def _line_ends(tags: re.Match[str]) -> str:
    """What a run of tags does to the lines. A listing ends in a rule, so that two drawings do not merge."""
    names = re.findall(r"[<\[](/?\w+)", tags[0].lower())
    is_block = tags.start() > 0 and any(name.lstrip("/") in _BLOCKS for name in names)
    ends = "\n" * max(tags[0].count("\n"), names.count("br"), is_block)
    return f"\n---{ends}" if "/pre" in names or "/code" in names else ends
