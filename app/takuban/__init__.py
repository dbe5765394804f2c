"""Takuban. Its public interface is the command line and the file formats; the modules are internal."""

__version__ = "0.1.0"
