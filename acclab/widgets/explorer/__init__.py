"""The explorer: a run before and after, as a region graph, a listing or text."""
