"""Builds the site. `builder.build_site` is the way in."""
