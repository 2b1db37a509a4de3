"""Has libpq read a PostgreSQL URL, so that it means what it does to `psql`.

SQLAlchemy's own reading knows neither `h1:5432,h2:5432` nor a socket's folder as the host. So it
gets libpq's result as one connection string, which it passes on unread.
"""

import re

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import URL

_SHOWN = ("service", "host", "hostaddr", "port", "dbname", "user")


class BadUrl(Exception):
    """Its message quotes nothing of the URL."""


def read(url: str) -> URL:
    options = _options_in(url)
    # An escaped @ is meant. A bare one is where a password ran on into parts that get shown.
    bare = _options_in(url.replace("%40", "_"))
    if any("@" in bare.get(name, "") for name in ("host", "port", "dbname")):
        raise BadUrl("it has an @ after the host begins")
    if any("password=" in bare.get(name, "") for name in ("user", "password")):
        raise BadUrl("it has an @ in an option")
    if not re.fullmatch(r"[0-9, ]*", options.get("port", "")):
        raise BadUrl("a port is not a number")
    password = options.pop("password", None)
    query = {"conninfo": make_conninfo("", **options)}
    return URL.create("postgresql+psycopg", password=password, query=query)


def options_of(url: URL) -> dict[str, str]:
    return _options_in(str(url.query["conninfo"]))


def place_of(url: URL) -> str:
    options = options_of(url)
    shown = {name: options[name] for name in _SHOWN if name in options}
    return f'"{make_conninfo("", **shown)}"' if shown else "libpq's default database"


def _options_in(text: str) -> dict[str, str]:
    try:
        return {name: str(value) for name, value in conninfo_to_dict(text).items()}
    except ProgrammingError as error:
        # libpq goes on to quote what it could not read, which may be the password.
        raise BadUrl(re.split(r"[^\w /-]", str(error))[0].strip().removesuffix(" in")) from None
    except UnicodeError:
        raise BadUrl("it is not UTF-8") from None
