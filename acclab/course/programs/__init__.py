"""Generated programs on which the exercises try a learner's answer."""
