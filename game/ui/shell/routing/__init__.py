"""What is showing, and the address and history that go with it."""
