import sys

from wr_cli import main

sys.exit(main())
