package web

import (
	"context"

	"asobiban/session"
	"asobiban/session/room"
	"asobiban/views"
)

// places lists this browser's classes and rooms, the latest first. One that has
// gone, or fails to load, is left out, so that the page still opens.
func (s *server) places(ctx context.Context) (places []views.Place) {
	browser := session.From(ctx)
	for _, code := range browser.Places() {
		if _, isClass := room.ParseCode(code); isClass {
			if c, err := s.classes.Read(ctx, code); err == nil {
				places = append(places, views.Place{Code: code, Game: c.Settings.Game, Class: true, AsTeacher: c.IsTeacher(browser.ID())})
			}
		} else if r, err := s.rooms.Load(ctx, code); err == nil {
			places = append(places, views.Place{Code: code, Game: r.Match.Game().Name})
		}
	}
	return places
}
