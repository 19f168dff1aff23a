"""An event: a folder of plain files that holds a whole tournament."""
