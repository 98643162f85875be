"""`python -m spacegames`."""

import sys

from spacegames.cli import main

sys.exit(main())
