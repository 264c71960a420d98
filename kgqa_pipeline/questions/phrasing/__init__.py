"""Fitting a name or a value into the words around its slot."""
