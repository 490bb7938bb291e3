"""Map constants that another file defines

acc-implicit-declare leaves the address of a constant global in the region,
and gives the device a copy of that global. But a PARAMETER array from a module
in another file has no initializer here, so there is nothing to copy from.
Hoist its address, so that acc-implicit-data maps it like any variable.
"""
