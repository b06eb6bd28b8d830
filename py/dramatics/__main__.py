from dramatics.cli import main

raise SystemExit(main())
