"""The way through gettext, and the sentences that the reader's parts share."""
