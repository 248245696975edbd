#!/usr/bin/env python
"""Run a Card Table command from a checkout: `uv run manage.py serve`."""

from cardtable.cli import main

if __name__ == "__main__":
    main()
