"""Text from a graph, a corpus, a system or a user must not steer the terminal."""

import unicodedata


def escaped_line(line: str) -> str:
    """A space of any width is harmless."""
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in line)


def escaped(text: str) -> str:
    """With its lines and tabs kept."""
    return "\n".join("\t".join(map(escaped_line, line.split("\t"))) for line in text.split("\n"))
