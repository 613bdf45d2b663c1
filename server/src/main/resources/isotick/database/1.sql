CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_ms INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX records_by_expiry ON records (expires_ms);
CREATE TABLE lists (list TEXT, member TEXT, score REAL NOT NULL, PRIMARY KEY (list, member)) WITHOUT ROWID;
CREATE INDEX lists_by_score ON lists (list, score, member);
