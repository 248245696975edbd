INSTALLED_APPS = ["engine"]
SECRET_KEY = "unused"
