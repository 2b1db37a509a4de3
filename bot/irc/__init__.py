"""The IRC adapter.

`service` keeps one `session` after another alive. A line arrives through `protocol`, becomes a
request in `incoming`, and goes to the `responder`, which asks the game. The reply leaves through
`outgoing`, at an allowed pace. `night` has a game night's receipts and reminders.
"""
