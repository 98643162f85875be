"""`python -m spacegames`."""

import sys

from spacegames.cli.main import main

sys.exit(main())
