"""Checks that the libraries still offer all that the last release did.

It reads the declarations out of rustdoc's pages, so run `cargo doc --workspace --no-deps` first.
A declaration may change only if CHANGELOG.md names it, as `Maze::notes` or `read_queries`, with its
upgrade step. After a release, `.ci/api.py --record` rewrites the list that later versions are
held to.
"""

import html
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCS = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "doc"
RELEASED = ROOT / ".ci" / "released-api.txt"
CRATES = ["migong", "migong_formats", "migong_render"]

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
MEMBER = re.compile(
    r'<h[34] class="code-header">(.*?)</h[34]>|class="structfield.*?<code>(.*?)</code>', re.DOTALL
)
# The standard library's own methods, and traits that a program cannot name.
TRAIT_METHOD = re.compile(r"(unsafe )?fn |impl.* !?(Freeze|UnsafeUnpin|StructuralPartialEq) for")


def plain(markup: str) -> str:
    """A declaration on one line, without parameters' names or a constant's value."""
    text = " ".join(html.unescape(re.sub(r"<[^>]*>|ⓘ", "", markup)).split())
    text = re.sub(r"^(pub const \w+: \w+) = .*", r"\1", text)
    text = re.sub(r"\( ", "(", re.sub(r", ?\)", ")", text))
    return re.sub(r"(?<=[( ])[a-z_]+: ", "", text) if "fn " in text else text


def promises(page: str) -> Iterator[str]:
    """What one item's page lets a program rely on."""
    page = page.partition('id="blanket-implementations"')[0]
    for declaration in map(plain, DECLARATION.findall(page)):
        # An exhaustive type may gain no variant or field, so all of it is one promise.
        may_grow = "non_exhaustive" in declaration or "private fields" in declaration
        yield re.split(r" ?[{(]", declaration)[0] if may_grow else declaration
    for member in (plain(header or field) for header, field in MEMBER.findall(page)):
        is_bare_impl = member.startswith("impl") and " for " not in member
        if not (TRAIT_METHOD.match(member) or is_bare_impl or re.match(r"impl\S* !", member)):
            yield member


def current() -> set[str]:
    """Every promise of the libraries as they are now."""
    pages = [page for crate in CRATES for page in (DOCS / crate).glob("*.*.html")]
    return {
        f"{page.parent.name}::{page.name.split('.')[1]}  {promise}"
        for page in pages
        for promise in promises(page.read_text(encoding="utf-8"))
    }


def name_of(promise: str) -> str:
    """The name by which a program, and so the changelog, knows the item or the method."""
    item = promise.split()[0].partition("::")[2]
    function = re.search(r"fn (\w+)", promise)
    return f"{item}::{function[1]}" if function and function[1] != item else item


def main() -> int:
    """Records the promises, or checks them, and gives the exit status."""
    if sys.argv[1:] == ["--record"]:
        RELEASED.write_text("".join(f"{line}\n" for line in sorted(current())), encoding="utf-8")
        return 0
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    changed = sorted(released - current())
    broken = [promise for promise in changed if f"`{name_of(promise)}`" not in changelog]
    for promise in broken:
        print(f"changed or removed since the release, with no upgrade step: {promise}")
    print(f"{len(released) - len(changed)} of {len(released)} released declarations are unchanged")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
