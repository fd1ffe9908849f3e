"""The maker's side of the self-test and of enrolling: the jobs, the terminal, the live page."""
