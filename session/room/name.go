package room

// animals is in the order of the stored names, so it never changes.
var animals = [...]string{
	"cat", "dog", "rabbit", "bear", "panda", "fox", "lion", "tiger", "elephant", "monkey", "pig", "cow",
	"frog", "penguin", "owl", "chick", "mouse", "koala", "sheep", "horse", "turtle", "whale", "octopus", "squirrel",
}

// Name is a player's generated name, for the views to word. Names 0 to 23 are
// the animals, and later ones go round them again with a number.
type Name int

// Index is the animal's place in the list, from 0 for the cat to 23 for the squirrel.
func (n Name) Index() int { return int(n) % len(animals) }

// Animal is the animal in English, in lower case.
func (n Name) Animal() string { return animals[n.Index()] }

// Number is 0 for the first cat, 2 for the second, 3 for the third.
func (n Name) Number() int {
	if int(n) < len(animals) {
		return 0
	}
	return int(n)/len(animals) + 1
}

// unnamed marks a seat that nobody has taken yet, so that it rules out no animal.
const unnamed = Name(len(animals))
