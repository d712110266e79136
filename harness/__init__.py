"""What the tests, the benchmarks and the scripts share: stand-ins for AWS and for models, and reference data.

It is never deployed, and is not in the wheel.
"""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = ROOT / "data"  # the sample brand, hotels and rates
