"""A team league on its event's page, the pages of its teams, and its export."""
