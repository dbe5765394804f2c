"""Characters to and from other tools' files. There is one module for each format."""
