"""A host's own skills, occupations and weapons: reading them, and finding the mistakes in them."""
