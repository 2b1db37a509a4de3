"""Everything that is stored, in SQLite or PostgreSQL.

To read or write, give `Writer.run` a function. It is called with a `Transaction`, which leads to
each part of the store, and its result comes back once that is committed.

Features. A feature builds its own store class on the transaction, as in `Bosses(tx, realm)`:

    tx.read(select(...))            tx.write(insert(...))           tx.upsert(table, row)
    tx.hold(realm)                  lock a realm other than the request's, then read again
    tx.cached(slot, realm, key, load)    remember a value; `tx.invalidate()` after changing it
    tx.flush()                      before SQL that reads heroes or journals

Every insert, update and delete goes through `write`, which is how a refusal comes to undo it. The
tables are in `schema.py`, where a `Timestamp` or `WholeTimestamp` column takes and gives datetimes.

Threads. One thread owns the connection, the cache and the buffer, so none of them needs a lock.
Work that was waiting together runs in order as a batch, which shares one transaction and so one
flush to disk. If any of it raises, the batch is rolled back and each function is run again by
itself, so a function must have no effect outside its transaction.

Locks. Several processes may share a database. A transaction begins by locking its realms (in
SQLite, the whole file), so nothing that it has read of them can change under it, and processes that
serve different realms never wait for each other. Whatever leads into another realm, such as a night
found by its id, locks that realm too and reads again. Only `Writer.peek` reads without a lock.

The cache. `HeroCache` keeps recent players and heroes from one transaction to the next. A commit
that changes any raises its realm's revision, which is read along with the lock. If that is not the
one that this process last committed, another process has written or a commit has failed, and the
realm is dropped from the cache. SQL that goes behind the cache must call `tx.invalidate`.
A batch begins by reading those of its speakers that the cache lacks, all in one query.

Round trips. On PostgreSQL a write waits for the next read or the commit, and travels with it. So it
has no row count: use RETURNING.

Poolers. PostgreSQL may serve each transaction from another session, so nothing may outlast one: no
SET but SET LOCAL, and no session lock, prepared statement, temporary table or LISTEN.

The buffer. Saved heroes, journal entries and request ids wait in a `WriteBuffer`, so that a batch
writes each kind with one statement. SQL that reads those tables must come after `tx.flush`.

Refusals. Each command stages its changes in a buffer of its own, and takes a savepoint at its first
`tx.write`. On success they join the batch's. On a refusal they are dropped, and the batch stands.
"""
