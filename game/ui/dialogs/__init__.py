"""The dialogs. Their markup is in index.html; each module here fills in and runs one."""
