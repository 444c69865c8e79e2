"""The one place that loads a thing for an owner, a co-GM or a secret link. Anyone else gets a 404."""
