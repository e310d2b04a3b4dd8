"""History, statistics and milestones."""
