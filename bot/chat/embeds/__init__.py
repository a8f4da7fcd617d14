"""What replies look like: pure functions from a service's result to a `Reply` or a `Form`."""
