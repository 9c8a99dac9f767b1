"""Quantise fine-tuned weights into the file that the package ships.

python -m training.reading.export WEIGHTS.npz
"""

import sys

import numpy as np

from tertulia.models.encoders.convert import save_tuned
from tertulia.models.encoders.models import READER_FILE

if __name__ == "__main__":
    save_tuned(dict(np.load(sys.argv[1])), READER_FILE)
