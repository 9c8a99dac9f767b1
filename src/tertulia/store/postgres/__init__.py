"""The database for several servers: PostgreSQL with pgvector, through psycopg."""

from tertulia.store.postgres.database import PostgresDatabase

__all__ = ["PostgresDatabase"]
