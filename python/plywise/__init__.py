"""What happens if I play here? Exact answers for Connect Four and Go.

See `plywise.connect4` and `plywise.go`.
"""

from . import _native, connect4, go
from ._env import EnvState
from ._errors import MoveError, SgfError, UnsolvedError
from ._pickling import publish as _publish

__all__ = ["EnvState", "MoveError", "SgfError", "UnsolvedError", "connect4", "go"]
__version__: str = _native.VERSION

_publish(__name__)
