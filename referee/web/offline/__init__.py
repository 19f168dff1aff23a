"""The page as plain files for any static host, with the referee running in the browser."""
