package store

import "strings"

// statements are what requests ask of one kind's table.
type statements struct {
	load, create, update, remove string
	// These are about one owner's rows.
	list, count, removeOwned, renew, transfer, trim string
}

var statementsOf = func() (all [len(kinds)]statements) {
	for kind, rules := range kinds {
		all[kind] = newStatements(rules.table)
	}
	return all
}()

func newStatements(table string) statements {
	on := func(query string) string { return strings.ReplaceAll(query, "#", table) }
	const columns, newestFirst = "data, version, expires, coalesce(owner, '')", "ORDER BY made DESC, key"
	return statements{
		load: on("SELECT " + columns + " FROM # WHERE key = ? AND expires > ?"),
		create: on(`INSERT INTO # (data, expires, saved, key, owner, made, provisional, version) VALUES (?, ?, ?, ?, nullif(?, ''), ?, ?, 1)
			ON CONFLICT (key) DO UPDATE SET data = excluded.data, expires = excluded.expires, saved = excluded.saved,
			owner = excluded.owner, made = excluded.made, provisional = excluded.provisional, version = 1 WHERE #.expires <= excluded.saved`),
		update: on("UPDATE # SET data = ?, expires = ?, saved = ?, version = version + 1 WHERE key = ? AND expires > ? AND version = ?"),
		remove: on("DELETE FROM # WHERE key = ?"),

		list:        on("SELECT " + columns + ", key FROM # WHERE owner = ? AND expires > ? " + newestFirst + " LIMIT ?"),
		count:       on("SELECT count(*) FROM # WHERE owner = ? AND expires > ?"),
		removeOwned: on("DELETE FROM # WHERE owner = ?"),
		renew:       on("UPDATE # SET expires = ? WHERE owner = ? AND expires > ? AND expires < ?"),
		transfer:    on("UPDATE # SET owner = ? WHERE owner = ?"),
		trim:        on("DELETE FROM # WHERE owner = ? AND key NOT IN (SELECT key FROM # WHERE owner = ? " + newestFirst + " LIMIT ?)"),
	}
}
