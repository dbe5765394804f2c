"""What every layer needs: facts, messages, text folding and the bundled files."""
