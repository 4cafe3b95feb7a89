package views

import "asobiban/views/internal/play"

// Reward is what a win against the computer brings.
type Reward = play.Reward
