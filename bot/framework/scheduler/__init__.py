"""What the bot does of its own accord: running due jobs, and sending what is in the outbox.

Each connected adapter polls a `Feed`. A poll reads by index and without a lock, and begins a
transaction only for what it found. A job's work, its announcements and its next time share one
transaction, which first checks that it is still due, so it happens once whatever is killed and
however many processes saw it. An announcement stays in the outbox until it has been sent.
"""
