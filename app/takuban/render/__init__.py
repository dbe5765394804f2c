"""Facts into words and pictures. There are no widgets here."""
