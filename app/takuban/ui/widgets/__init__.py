"""Small widgets and painting that every part of the window shares."""
