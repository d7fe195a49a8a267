"""The work behind a `Table`, a module for each job."""
