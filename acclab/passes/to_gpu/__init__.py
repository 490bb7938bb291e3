"""From an offload region to a kernel."""
