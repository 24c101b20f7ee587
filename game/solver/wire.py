"""How questions and answers travel between the page and its worker.

Both ends are this program, in one browser tab, so values travel pickled. Nothing from a link, a
file or storage is ever unpickled.
"""

import pickle
from typing import Any


def pack(value: object) -> str:
    return pickle.dumps(value).hex()


def unpack(text: str) -> Any:
    return pickle.loads(bytes.fromhex(text))
