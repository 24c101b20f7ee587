def licenses_text() -> str:
    return "Licences\n"
