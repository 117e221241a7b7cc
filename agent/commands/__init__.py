"""One module for each subcommand, with `def run(arguments: Namespace) -> int`. The arguments are declared in `cli`."""
