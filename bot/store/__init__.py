"""Storage: SQLAlchemy Core on one writer thread, with Alembic migrations."""
