package review

import (
	"context"
	"slices"

	"asobiban/game"
	"asobiban/game/coach"
)

// A Scene is what a Visit shows.
type Scene struct {
	Visit
	// Note is the move that the moment is about. Its Move is zero if there is nothing to show.
	Note coach.Note
	// Proud is set for the move to be proud of, and Last where no moment follows.
	Proud, Last bool
	// Right is set for a try that was.
	Right bool
	// Reason is what there is to say. Line is the part of it that may be shown: a missed move stays hers to find.
	Reason coach.Reason
	Line   []game.Move
	// Board starts from the position as she saw it, and has the plies shown.
	Board *game.Match
}

// Scene works out what a visit shows of a match. The review must have got as far as the visit's moment.
func (s *Service) Scene(ctx context.Context, m *game.Match, review coach.Review, v Visit) (Scene, error) {
	moments, proud := review.Moments[v.Side], review.Proud[v.Side]
	notes := moments
	if proud.Move != 0 {
		notes = append(slices.Clip(moments), proud)
	}
	if len(notes) == 0 {
		return Scene{Visit: Visit{Side: v.Side}, Last: true, Board: m}, nil
	}
	v.Moment = min(v.Moment, len(notes)-1)
	scene := Scene{Visit: v, Note: notes[v.Moment], Proud: v.Moment == len(moments), Last: review.Done() && v.Moment == len(notes)-1}
	turns, err := coach.Turns(m)
	if err != nil {
		return Scene{}, err
	}
	turn := turns[scene.Note.Ply]
	if scene.Proud {
		scene.Stage = Looking
	} else if scene.Stage >= Tried && !slices.Contains(turn.Position.Moves(nil), v.Move) {
		scene.Visit = v.Trying()
	}
	if err := s.explain(ctx, m, turn, &scene); err != nil {
		return Scene{}, err
	}
	if scene.Shown == fromTheStart {
		scene.Shown = scene.opening()
	}
	played := scene.Line[:min(scene.Shown, len(scene.Line))]
	scene.Board, err = game.Load(m.Game(), game.Record{Game: m.Game().Name, Rules: m.Rules().Name, Start: turn.Position.String(), Moves: played})
	if err != nil {
		return Scene{}, err
	}
	scene.Shown = min(scene.Board.Plies(), len(scene.Line)) // A forced pass follows by itself.
	scene.Playing = scene.Playing && (scene.Shown < len(scene.Line) || scene.rest() < scene.Shown)
	return scene, nil
}

// explain gives a scene its reason and its line.
func (s *Service) explain(ctx context.Context, m *game.Match, turn coach.Turn, scene *Scene) error {
	move := scene.Note.Move
	scene.Reason = scene.Note.Reason
	if scene.Stage == Trying {
		return nil
	}
	if scene.Stage == Tried {
		try, err := s.try(ctx, m, turn, scene.Note, scene.Move)
		if err != nil {
			return err
		}
		if move, scene.Right = scene.Move, try.right; try.right || scene.Misses+1 < maxMisses {
			scene.Reason = try.reason
		} else {
			scene.Stage = Answered
		}
	}
	if scene.Stage == Answered {
		move = scene.Note.Better
		if !scene.Reason.Why.Missed() {
			try, err := s.try(ctx, m, turn, scene.Note, move)
			if err != nil {
				return err
			}
			scene.Reason = try.reason
		}
	}
	if scene.Line = scene.Reason.Line; len(scene.Line) == 0 || scene.Line[0] != move {
		scene.Line = []game.Move{move}
	}
	return nil
}

// Explained reports whether the board follows the reason's own line.
func (s Scene) Explained() bool { return len(s.Line) > 0 && slices.Equal(s.Line, s.Reason.Line) }

// opening has her own move on the board already, but shows a good move coming.
func (s Scene) opening() int {
	if s.Proud || s.Stage == Answered {
		return 0
	}
	return 1
}

// rest is the ply at which a line that has played itself out is left: one where its marks show.
func (s Scene) rest() int {
	if s.Explained() && s.Reason.Targets != (game.Set{}) && s.Reason.At+1 < len(s.Line) {
		return s.Reason.At
	}
	return len(s.Line)
}

// After gives the visit that an action leads to. An action that does not suit the scene changes nothing.
func (s Scene) After(action string) Visit {
	v := s.Visit
	switch action {
	case "tick":
		if v.Playing && v.Shown == len(s.Line) {
			v.Shown, v.Playing = s.rest(), false
		} else if v.Playing {
			v.Shown++
		}
	case "forward":
		v.Shown, v.Playing = min(v.Shown+1, len(s.Line)), false
	case "back":
		v.Shown, v.Playing = min(max(s.Board.LastMove(game.Nobody), 0), v.Shown), false
	case "try":
		if s.Stage == Tried && !s.Right {
			v.Misses++
		}
		v = v.Trying()
	case "next":
		v = Begin(v.Side, v.Moment+1)
	}
	return v
}
