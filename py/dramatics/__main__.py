from dramatics.command.main import main

raise SystemExit(main())
