"""What has changed since a commit, for `audit --base`."""
