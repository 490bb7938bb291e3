"""An experiment as a table, in a notebook and as one offline page."""
