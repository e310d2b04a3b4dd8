"""One folder for each feature, with its screens, actions and words. None imports another."""
