"""The jobs that read a text, run to their end."""

from spacegames.analysis.jobs import finish
from spacegames.maptext.packs import reading_maps
from spacegames.session.opening import Progress, opening_text


def read_maps(source):
    return finish(reading_maps(source))


def open_text(text, name):
    return finish(opening_text(text, name, Progress())).content
