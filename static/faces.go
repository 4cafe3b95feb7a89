package static

import (
	"fmt"
	"strings"
)

// faces puts the computer's five animals side by side in one picture, weakest
// first. As five files they would add a tenth to a first visit.
func faces() []byte {
	const size = 64
	animals := strings.Fields("chick rabbit fox bear lion")
	strip := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">`, size*len(animals), size)
	for i, animal := range animals {
		strip = fmt.Appendf(strip, `<g transform="translate(%d)">%s</g>`, size*i, joined("img/animal/"+animal+".svg"))
	}
	return append(strip, "</svg>"...)
}
