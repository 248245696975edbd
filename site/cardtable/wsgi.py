import os

from django.core.wsgi import get_wsgi_application

from cardtable.assets import collect_if_needed

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardtable.settings")
collect_if_needed()
application = get_wsgi_application()
