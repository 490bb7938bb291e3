"""The text of the IR: reading it and printing it. No pass needs anything here."""
