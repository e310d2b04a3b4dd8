"""Dialogs that hand out links."""
