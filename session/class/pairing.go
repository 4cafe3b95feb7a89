package class

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"asobiban/session/room"
)

// What is wrong with a pair, from the worst down. Each outweighs any sum of the next.
const (
	repeatCost    = 1 << 40
	lopsidedCost  = 1 << 30
	pointGapCost  = 1 << 7
	sameTurnsCost = 1
)

// exactPupils is the most for whom every way of pairing is tried: 945 ways.
const exactPupils = 10

// pair gives each pupil an opponent, the first to move first. An odd pupil gets
// the computer: of those who have had it least, and not just now, the one at the lowest level.
func pair(pupils []*record, rng *rand.Rand) [][2]room.Name {
	rng.Shuffle(len(pupils), func(i, j int) { pupils[i], pupils[j] = pupils[j], pupils[i] })
	slices.SortStableFunc(pupils, func(a, b *record) int { return cmp.Compare(b.level, a.level) })
	var odd [][2]room.Name
	if len(pupils)%2 == 1 {
		chosen := slices.MinFunc(pupils, func(a, b *record) int {
			return cmp.Or(cmp.Compare(a.justMet(computer), b.justMet(computer)), cmp.Compare(a.Computer, b.Computer), cmp.Compare(a.level, b.level))
		})
		pupils = slices.DeleteFunc(pupils, func(r *record) bool { return r == chosen })
		odd = append(odd, [2]room.Name{chosen.name, computer})
	}
	if len(pupils) <= exactPupils {
		orderInPairs(pupils)
	} else {
		swapPartners(pupils)
	}
	var pairs [][2]room.Name
	for two := range slices.Chunk(pupils, 2) {
		first, second := two[0], two[1]
		// Where both have begun as often, the one at the lower level does.
		if cmp.Or(cmp.Compare(first.Firsts, second.Firsts), cmp.Compare(first.level, second.level)) > 0 {
			first, second = second, first
		}
		pairs = append(pairs, [2]room.Name{first.name, second.name})
	}
	return append(pairs, odd...)
}

// swapPartners improves neighbours' pairs, two pairs at a time, until no swap
// helps. That leaves no repeat while everybody has met under half the class.
func swapPartners(pupils []*record) {
	for improved := true; improved; {
		improved = false
		for i := 0; i < len(pupils); i += 2 {
			for j := i + 2; j < len(pupils); j += 2 {
				four := []*record{pupils[i], pupils[i+1], pupils[j], pupils[j+1]}
				if before := cost(four[0], four[1]) + cost(four[2], four[3]); orderInPairs(four) < before {
					pupils[i], pupils[i+1], pupils[j], pupils[j+1] = four[0], four[1], four[2], four[3]
					improved = true
				}
			}
		}
	}
}

// orderInPairs orders a few pupils so that neighbours make the best pairs, and gives their cost.
func orderInPairs(pupils []*record) int64 {
	if len(pupils) == 0 {
		return 0
	}
	var best, trial [exactPupils]*record
	least := int64(math.MaxInt64)
	for partner := 1; partner < len(pupils); partner++ {
		copy(trial[:], pupils)
		trial[1], trial[partner] = trial[partner], trial[1]
		if total := cost(trial[0], trial[1]) + orderInPairs(trial[2:len(pupils)]); total < least {
			best, least = trial, total
		}
	}
	copy(pupils, best[:])
	return least
}

func cost(a, b *record) int64 {
	gap, repeats := int64(a.level-b.level), int64(a.Met.count(b.name))
	total := repeats*repeats*repeatCost + gap*gap*pointGapCost
	// If both are owed the same side, one of them does not get it.
	switch owed := min(max(a.Firsts, -a.Firsts), max(b.Firsts, -b.Firsts)); {
	case a.Firsts*b.Firsts <= 0:
	case owed == 1:
		total += sameTurnsCost
	default:
		total += lopsidedCost
	}
	return total
}
