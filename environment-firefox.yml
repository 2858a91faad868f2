# Only `make test-other-browsers` needs these.
channels: [conda-forge]
dependencies: [firefox, geckodriver]
