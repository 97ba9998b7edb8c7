"""What Parlour keeps on disk: saves, settings and logs."""
