"""The IRC adapter.

`service` keeps one `session` after another alive. A command travels from the `connection` through
`addressing` and `identity` to the `responder`, which asks the game. The reply travels back through
`layout`, waits its turn in the `outbox` and leaves at the pace that `sender` allows.

On game night the `crier` fetches announcements, which wait in `bulletins`. The answers to entries
wait in `receipts` or the `roll_call`, and `operators` knows who may host.
"""

from bot.irc.service import serve

__all__ = ["serve"]
