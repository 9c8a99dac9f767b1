"""The patterns of `data/service.yaml`, compiled."""

import re
from functools import cache

from tertulia.core.datafiles import load_data, one_line


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(one_line(load_data("dialogue", "service")[name]))
