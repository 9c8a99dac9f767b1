from processes import launch  # noqa: F401
from shops import shop  # noqa: F401
