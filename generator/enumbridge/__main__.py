import sys

from enumbridge.cli import main

sys.exit(main())
