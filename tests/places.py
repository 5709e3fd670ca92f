"""Where the tests and the benchmarks find their files."""

import os
from pathlib import Path

ROOT = Path(__file__).parent.parent
CORPUS = Path(os.environ.get("TRACE_EXPLORER_CORPUS") or ROOT.parent / "shared" / "corpus")
