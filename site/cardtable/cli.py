"""The `cardtable` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardtable.settings"
    os.environ["CARDTABLE_DEBUG"] = str(sys.argv[1:2] == ["runserver"])
    execute_from_command_line(sys.argv)
