"""The honest answer to a question that the tables cannot settle."""

from urllib.parse import urlencode

from bot.text.bad_input import BadInput, echo

_LONGEST_SEARCH = 60


def wiki_search(words: str) -> str:
    return f"https://nethackwiki.com/index.php?{urlencode({'search': words[:_LONGEST_SEARCH]})}"


def no_entry(words: str, advice: str = "") -> BadInput:
    """`advice` is a clause such as `try tsurugi`."""
    advice = f"{advice}, or " if advice else ""
    return BadInput(f"Forgebot has no entry for {echo(words)}; {advice}search {wiki_search(words)}")
