"""The words of subjects, pushes and digests, in Spanish."""

from datetime import datetime

from weatherreporter.language.es.formats import SpanishFormats
from weatherreporter.language.es.grammar import counted
from weatherreporter.language.messages import MessageLabels, Messages


class SpanishMessages(Messages):
    """The words of subjects, pushes and digests, in Spanish."""

    formats: SpanishFormats
    labels = MessageLabels(
        upgraded="Sube de nivel",
        extended="Se prolonga",
        cancelled="Se cancela",
        still_active="Se mantiene",
        not_published="Sin pronóstico: el informe ha fallado",
        no_all_clear="Esto no significa que no haya peligro: consulte su servicio meteorológico oficial.",
        trial_subject="Prueba de weatherreporter",
        trial_text="El envío funciona. Esto no es un pronóstico.",
    )

    def alert_until(self, name: str, end: datetime) -> str:
        return f"{name} hasta {self.formats.the_hour_and_day(end)}"

    def alert_since(self, name: str, start: datetime) -> str:
        return f"{name} (aviso del {self.formats.weekday(start)})"

    def more(self, count: int) -> str:
        return f"+{count} más"

    def digest_title(self, places: int) -> str:
        return f"El tiempo en {counted(places, 'lugar', 'lugares')}"

    def failures(self, count: int, *, only_undelivered: bool) -> str:
        if only_undelivered:
            outcome = counted(count, "informe del tiempo no llegó", "informes del tiempo no llegaron")
            return f"{outcome} a todos sus destinos"
        return counted(count, "informe del tiempo ha fallado", "informes del tiempo han fallado")
