"""Speed and memory, measured side by side. Each module prints a Markdown table."""
