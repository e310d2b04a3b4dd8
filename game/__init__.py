"""Yahtzee in the browser: rules, strategy, application and page."""
