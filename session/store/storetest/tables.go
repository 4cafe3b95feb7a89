package storetest

// Tables names the table of each kind of row.
var Tables = []string{"sessions", "rooms", "classes", "cards", "past_games", "reviews", "rounds"}
