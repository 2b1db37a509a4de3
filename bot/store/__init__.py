"""Everything that is stored, in SQLite or PostgreSQL. No other package writes SQL.

To read or write, give `Writer.run` a function. It is called with a `Transaction`, which leads to
each part of the store, and its result comes back once that is committed.

Threads. One thread owns the connection, the cache and the buffer, so none of them needs a lock.
Jobs that were waiting together run in order as a batch, which shares one transaction and so one
flush to disk. If a job raises, the batch is rolled back and each job is run again by itself, so a
job must have no effect outside its transaction.

Locks. Several processes may share a database. A transaction begins by locking its jobs' realms (in
SQLite, the whole file), so nothing that it has read of them can change under it, and processes that
serve different realms never wait for each other. Whatever leads into another realm, such as a night
found by its id, locks that realm too and reads again. Only `Writer.peek` reads without a lock.

The cache. `HeroCache` keeps recent players and heroes from one transaction to the next. A commit
that changes any raises its realm's revision, which is read along with the lock. If that is not the
one that this process last committed, another process has written or a commit has failed, and the
realm is dropped from the cache. SQL that goes behind the cache must call `RealmLocks.forget`.
A batch begins by reading those of its speakers that the cache lacks, all in one query.

Round trips. On PostgreSQL a write waits for the next read or the commit, and travels with it. So it
has no row count: use RETURNING.

The buffer. Saved heroes, journal entries and request ids wait in a `WriteBuffer`, so that a batch
writes each kind with one statement. SQL that reads those tables must write the buffer out first.

Savepoints. Each command runs within `Transaction.savepoint`, which notices its writes. If the
command is refused they are undone, in the database, the buffer and the cache, and the rest of the
batch stands.
"""
