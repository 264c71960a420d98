"""How readers take a question, learned from questions that were labelled."""
