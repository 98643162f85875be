import sys
from pathlib import Path

# The scripts import each other by bare name, as they can when they are run.
sys.path.append(str(Path(__file__).parents[2] / "scripts"))
