"""The words of subjects, pushes and digests, in French."""

from datetime import datetime

from weatherreporter.language.fr.words import counted
from weatherreporter.language.messages import MessageLabels, Messages


class FrenchMessages(Messages):
    """The words of subjects, pushes and digests, in French."""

    labels = MessageLabels(
        upgraded="Aggravation",
        extended="Prolongation",
        cancelled="Annulation",
        still_active="Toujours en vigueur",
        not_published="Pas de prévisions\xa0: le bulletin n'a pas pu être établi",
        no_all_clear=(
            "Cela n'écarte aucun danger. Consultez les prévisions et les alertes de votre service météo."
        ),
        trial_subject="Essai de weatherreporter",
        trial_text="L'envoi fonctionne. Ceci n'est pas une prévision.",
    )

    def alert_until(self, name: str, end: datetime) -> str:
        return f"{name} jusqu'à {self.formats.day_and_time(end)}"

    def alert_since(self, name: str, start: datetime) -> str:
        return f"{name} (alerte de {self.formats.weekday(start)})"

    def more(self, count: int) -> str:
        return f"+{counted(count, 'autre')}"

    def digest_title(self, places: int) -> str:
        return f"Météo pour {places} lieu{'x' * (places > 1)}"

    def failures(self, count: int, *, only_undelivered: bool) -> str:
        outcome = f"non remis à tous {'leurs' if count > 1 else 'ses'} destinataires"
        return f"{counted(count, 'bulletin')} météo {outcome if only_undelivered else 'en échec'}"
