"""The code that runs in the sandbox: standard library only, and no truth.

Every case is a fork of a process that imported this, and a fork costs in proportion to memory. So
these modules do without `typing`, `re` and `json`, and import for annotations only when checked.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

type Message = dict[str, Any]
