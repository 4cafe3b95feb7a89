package room

// animals is in the order of the stored names, so it never changes.
var animals = [...]string{
	"cat", "dog", "rabbit", "bear", "panda", "fox", "lion", "tiger", "elephant", "monkey", "pig", "cow",
	"frog", "penguin", "owl", "chick", "mouse", "koala", "sheep", "horse", "turtle", "whale", "octopus", "squirrel",
}

// homes tell apart the pupils who share an animal: the moon cat and the sea cat.
// Their order never changes either.
var homes = [...]string{"", "moon", "sea", "forest", "star", "snow", "flower", "rainbow", "mountain", "cloud", "sun"}

// firstWithHome is a multiple of the number of animals and of homes.
const firstWithHome = Name(10 * len(animals) * len(homes))

// Name is a player's generated name, for the views to word. Names 0 to 23 are
// the animals. Later ones go round them again: with a number in a class of
// format 1, and otherwise with a home.
type Name int

// NthName counts through the animals, then through them again from each home, without end.
func NthName(n int) Name {
	if n < len(animals) {
		return Name(n)
	}
	return firstWithHome + Name(n)
}

// Home is where the animal lives, in English and in lower case, or "".
func (n Name) Home() string {
	if n < firstWithHome {
		return ""
	}
	return homes[int(n)/len(animals)%len(homes)]
}

// SoundsLike reports whether two names are worded alike.
func (n Name) SoundsLike(other Name) bool {
	return n.Index() == other.Index() && n.Number() == other.Number() && n.Home() == other.Home()
}

// Index is the animal's place in the list, from 0 for the cat to 23 for the squirrel.
func (n Name) Index() int { return int(n) % len(animals) }

// Animal is the animal in English, in lower case.
func (n Name) Animal() string { return animals[n.Index()] }

// Number is 0 for the first cat, 2 for the second, 3 for the third.
func (n Name) Number() int {
	if int(n) < len(animals) || n >= firstWithHome {
		return 0
	}
	return int(n)/len(animals) + 1
}

// unnamed marks a seat that nobody has taken yet, so that it rules out no animal.
const unnamed = Name(len(animals))
