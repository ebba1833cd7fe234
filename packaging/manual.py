"""The manual as web pages, which open with a double click where Markdown would not."""

import html
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

PAGE = Template((Path(__file__).parent / "page.html").read_text(encoding="utf-8"))
MARKDOWN = MarkdownIt("commonmark").enable("table")


@dataclass
class Edition:
    language: str
    # Its table of pages gives their order.
    readme: str
    # Within `docs/`.
    folder: str
    # The file beside the program that opens it.
    entrance: str


EDITIONS = [
    Edition("en", "README.md", ".", "Manual.html"),
    Edition("zh-CN", "README.zh-CN.md", "zh-CN", "手册.html"),
]


def write(root, download):
    shutil.copytree(root / "docs/pictures", download / "manual/pictures")
    for edition in EDITIONS:
        readme = (root / edition.readme).read_text(encoding="utf-8")
        listed = re.findall(r"^\| \[(.+?)\]\(docs/(.+?)\.md\)", readme, re.MULTILINE)
        to_manual = "." if edition.folder == "." else ".."
        contents = "\n".join(f'<a href="{to_manual}/{page}.html">{html.escape(title)}</a>' for title, page in listed)

        folder = download / "manual" / edition.folder
        folder.mkdir(exist_ok=True)
        for source in (root / "docs" / edition.folder).glob("*.md"):
            markdown = source.read_text(encoding="utf-8")
            title = html.escape(markdown.splitlines()[0].lstrip("# "))
            page = PAGE.substitute(language=edition.language, title=title, contents=contents, body=render(markdown))
            (folder / f"{source.stem}.html").write_text(page, encoding="utf-8")

        _, first_page = listed[0]
        redirect = f'<!doctype html><meta http-equiv="refresh" content="0; url=manual/{first_page}.html">\n'
        (download / edition.entrance).write_text(redirect, encoding="utf-8")


def render(markdown):
    tokens = MARKDOWN.parse(markdown)
    for token, following in zip(tokens, tokens[1:]):
        if token.type == "heading_open":
            token.attrSet("id", anchor_of(following.content))
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return re.sub(r'(href="[^":#]+)\.md(?=["#])', r"\1.html", body)


def anchor_of(heading):
    """As a Git host makes it."""
    return re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))
