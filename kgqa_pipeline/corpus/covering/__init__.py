"""Which of a team's own questions a corpus covers. docs/learning.md tells how that is decided."""
