import pytest

pytest.register_assert_rewrite("processes", "shops")

from processes import launch  # noqa: E402, F401
from shops import shop  # noqa: E402, F401
