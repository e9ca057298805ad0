"""RQ jobs, leases and recovery."""
