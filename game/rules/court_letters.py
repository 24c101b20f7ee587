"""The ace, jack, queen and king as each language's players write them. Russian's are Cyrillic."""

COURT_LETTERS = {
    language: dict(zip(letters, (1, 11, 12, 13), strict=True))
    for language, letters in {
        "en": "AJQK",
        "de": "ABDK",
        "es": "AJQK",
        "fr": "AVDR",
        "it": "AFDR",
        "ja": "AJQK",
        "pl": "AWDK",
        "pt": "AVDR",
        "ru": "ТВДК",
    }.items()
}
