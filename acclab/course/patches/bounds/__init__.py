"""See that a DO loop with constant bounds runs

flang-licm hoists the load of an optional argument only from a loop that is
sure to run, and it never takes a fir.do_loop to be one. With constant bounds
that is easy to tell. The upper bound is inclusive, hence the `<=`.
"""
