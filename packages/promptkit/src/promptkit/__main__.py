from promptkit.cli import main

raise SystemExit(main())
