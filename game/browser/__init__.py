"""The platform: the page, its dialogs, the tab, files, and the solver's worker."""
