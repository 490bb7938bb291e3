"""What each dialect's ops do."""
