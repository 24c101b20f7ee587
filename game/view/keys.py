"""Which key was meant, whatever the keyboard's script."""

# What a browser reports while an input method, such as the Japanese one, has taken the key.
_TAKEN = ("Process", "Unidentified")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20}


def key_meant(key: str, code: str, shift: bool) -> str:
    """`key` and `code` are a keydown event's. A letter comes back as a small Latin one.

    Where the keyboard gives another script, a shortcut is the key in the Latin letter's place.
    """
    if key in _TAKEN and not code.startswith("Key"):
        digit = code.removeprefix("Digit")
        return {"Space": " ", "Slash": "?" if shift else "/"}.get(code, code if shift else digit)
    key = key.translate(_FULL_WIDTH)
    is_other_script = len(key) == 1 and key.isalpha() and not key.isascii()
    if (is_other_script or key in _TAKEN) and code.startswith("Key"):
        key = code[-1]
    return key.lower() if len(key) == 1 else key
