package views

import (
	"github.com/a-h/templ"

	"asobiban/views/internal/together"
)

// Together is the form of the page for playing on several devices.
type Together together.Form

// TogetherPage offers a code box, a room and a class.
func TogetherPage(form Together) templ.Component { return together.Page(together.Form(form)) }
