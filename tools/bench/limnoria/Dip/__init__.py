"""The Limnoria peer: `!dip` loads a 30-item pack from SQLite, changes it and commits durably."""

import json
import sqlite3

from supybot import callbacks, conf

conf.registerPlugin("Dip")


class Dip(callbacks.Plugin):
    def __init__(self, irc):
        super().__init__(irc)
        self.db = sqlite3.connect(
            conf.supybot.directories.data.dirize("dip.db"), check_same_thread=False
        )
        self.db.execute("PRAGMA journal_mode=WAL")
        self.db.execute("PRAGMA synchronous=FULL")
        self.db.execute("CREATE TABLE IF NOT EXISTS player (nick TEXT PRIMARY KEY, state TEXT)")

    def dip(self, irc, msg, args):
        """<item>"""
        row = self.db.execute("SELECT state FROM player WHERE nick=?", (msg.nick,)).fetchone()
        state = (
            json.loads(row[0]) if row else {"dips": 0, "items": {f"item{i}": 0 for i in range(30)}}
        )
        state["dips"] += 1
        state["items"][f"item{state['dips'] % 30}"] += 1
        self.db.execute("INSERT OR REPLACE INTO player VALUES (?,?)", (msg.nick, json.dumps(state)))
        self.db.commit()
        irc.reply(f"dips for time {state['dips']}")


Class = Dip
