"""Export, Import and Reset, and guarding the saves against the browser."""
