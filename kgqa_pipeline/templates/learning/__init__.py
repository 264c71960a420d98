"""Templates from the questions that people have asked."""
