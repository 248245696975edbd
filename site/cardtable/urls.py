from games.urls import urlpatterns as game_patterns
from games.views import errors

urlpatterns = [*game_patterns]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
