"""The set-up: five steps that write the same files that a programmer would. Only an `admin` may take them."""
