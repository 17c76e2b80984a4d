"""The `labutils` command and its subcommands."""
