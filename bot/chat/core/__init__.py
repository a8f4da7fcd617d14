"""What every interaction shares: routes, controls, replies, markup and the call to a service."""
