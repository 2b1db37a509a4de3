"""Everything that is stored, in SQLite or PostgreSQL. No other package writes SQL.

To read or write, give `Writer.run` a function. It is called with a `Transaction`, which leads to
players, accounts, leaderboards and nights, and its result comes back once that is committed.

Threads. One thread owns the connection, the cache and the buffer, so none of them needs a lock.
Jobs that were waiting together run in order as a batch, which shares one transaction and so one
flush to disk. If a job raises, the batch is rolled back and each job is run again by itself, so a
job must have no effect outside its transaction.

Locks. Several processes may share a database. Each transaction begins by locking the only row of
the `world` table (in SQLite, the whole file), so they take turns, and nothing that a transaction
has read can change under it. Only a poll reads without the lock, through `Writer.peek`.

The cache. `HeroCache` keeps recent players and heroes from one transaction to the next. A commit
that changes any raises `world.revision`, which is read along with the lock. If the revision is not
the one that this process last committed, another process has written or a commit has failed, and
the cache is emptied. SQL that changes a player or hero behind the cache must call `Players.forget`.

The buffer. Saved heroes, journal entries and request ids wait in a `WriteBuffer`, so that a batch
writes each kind with one statement. SQL that reads those tables must write the buffer out first.

Savepoints. Each command runs within `Transaction.savepoint`, which notices its writes. If the
command is refused they are undone, in the database, the buffer and the cache, and the rest of the
batch stands.
"""
