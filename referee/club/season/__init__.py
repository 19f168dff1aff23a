"""Several evenings, and their standings together."""
