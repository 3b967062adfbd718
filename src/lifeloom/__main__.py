"""`python -m lifeloom`."""

from lifeloom.cli.main import main

if __name__ == "__main__":
    main()
