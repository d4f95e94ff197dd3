"""The code that runs in the sandbox: standard library only, and no truth.

Every case is a fork of a process that imported this, so keep its imports few.
"""

from typing import Any

type Message = dict[str, Any]
