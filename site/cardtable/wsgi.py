import os
import sys

import django
from django.core.handlers.wsgi import WSGIHandler

from cardtable.assets import collect_if_needed

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardtable.settings")
django.setup()
collect_if_needed()
# A tap that meets a turn of the hard opponent waits this long for each turn at the interpreter.
sys.setswitchinterval(0.002)
application = WSGIHandler()
