"""The reply to one console line, with the announcements before and after it."""

from dataclasses import dataclass

from bot.messages.reply import Reply


@dataclass(frozen=True, slots=True)
class Exchange:
    speaker: str
    reply: Reply
    before: tuple[Reply, ...] = ()
    """What there was to announce by the time that the line came."""
    after: tuple[Reply, ...] = ()

    @property
    def replies(self) -> tuple[Reply, ...]:
        return (*self.before, self.reply, *self.after)

    def plain_text(self, prefix: str) -> str:
        return "\n".join(reply.plain_text(self.speaker, prefix) for reply in self.replies)
