"""Each motion, as a function that makes its `Cue`. `paint` is given the seconds since it began."""
