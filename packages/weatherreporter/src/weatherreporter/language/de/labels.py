"""The words on pages that never vary, in German. Only the safety lines get the Swiss ss for ß."""

from weatherreporter.language.labels import Labels
from weatherreporter.weather import Gap

_CHECK = "Informieren Sie sich beim amtlichen Wetterdienst."
_FROM_HOURS = "Höchst- und Tiefstwerte stammen aus den Stundenwerten, da die der Meteorologen"
_DETAILED = "Die Detailvorhersage mit Regen- und Schneemengen ist"

LABELS = Labels(
    colon=": ",
    kinds={
        "today": "Tagesvorhersage",
        "tomorrow": "Vorhersage für den Folgetag",
        "daily": "Tagesvorschau",
        "hourly": "Stündliche Vorhersage",
        "week": "Vorhersage für die nächsten Tage",
        "weekend": "Vorhersage fürs Wochenende",
    },
    # "Starkregen", "starker Wind" and "strenger Frost" have limits of their own, which ours need not reach.
    topics={
        "thunder": "Gewitter",
        "ice": "Glatteis",
        "heavy_snow": "Ergiebiger Schneefall",
        "heavy_rain": "Ergiebiger Regen",
        "wind": "Kräftiger Wind",
        "heat": "Hitze",
        "wind_chill": "Gefühlte Kälte",
        "hard_freeze": "Frost",
        "freeze": "Frost",
        "frost": "Bodenfrostgefahr",
        "fog": "Nebel",
        "smoke": "Rauch",
        "threat": "Gefahren",
        "temperature_fall": "Abkühlung",
        "temperature_rise": "Erwärmung",
    },
    directions={point: point.replace("E", "O") for point in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")},
    units_in_words={
        "°": ("Grad", "Grad"),
        "°F": ("Grad Fahrenheit", "Grad Fahrenheit"),
        "°C": ("Grad Celsius", "Grad Celsius"),
        "%": ("Prozent", "Prozent"),
        "mph": ("Meile pro Stunde", "Meilen pro Stunde"),
        "km/h": ("Kilometer pro Stunde", "Kilometer pro Stunde"),
        "in": ("Zoll", "Zoll"),
        "mm": ("Millimeter", "Millimeter"),
        "cm": ("Zentimeter", "Zentimeter"),
    },
    gaps={
        Gap.NO_PERIODS: f"{_FROM_HOURS} nicht verfügbar sind.",
        Gap.OLD_PERIODS: f"{_FROM_HOURS} veraltet sind.",
        Gap.NO_HOURS: "Die stündliche Vorhersage ist nicht verfügbar.",
        Gap.SOME_HOURS: "In der Vorhersage fehlen einige Stunden.",
        Gap.NO_GRID: f"{_DETAILED} nicht verfügbar.",
        Gap.OLD_GRID: f"{_DETAILED} veraltet.",
        Gap.NO_OBSERVATION: "Es liegt keine aktuelle Messung vor.",
        Gap.NO_CURRENT: "Zum aktuellen Wetter liegen keine Daten vor.",
        Gap.NO_DISCUSSION: "Die Einschätzung der Meteorologen ist nicht verfügbar.",
        Gap.OLD_DISCUSSION: "Die Einschätzung der Meteorologen ist veraltet.",
        Gap.UNKNOWN_WEATHER: (
            "Die Vorhersage nennt Wetter, das dieser Bericht nicht darstellen kann. Prüfen Sie die Quelle."
        ),
        Gap.NO_AIR_QUALITY: "Zur Luftqualität liegen keine Daten vor.",
        Gap.NO_HISTORY: "Zum Wetter der letzten Tage liegen keine Daten vor.",
    },
    credits={
        "open-meteo": "Wetterdaten von Open-Meteo.com (CC BY 4.0), umgerechnet und zusammengefasst",
        "cams": "Luftqualität von CAMS ENSEMBLE (Copernicus), über Open-Meteo.com (CC BY 4.0)",
        "geonames": "Ortsnamen von GeoNames (CC BY 4.0)",
        "sample": "Erfundene Beispieldaten",
    },
    colours={"yellow": "Gelb", "orange": "Orange", "red": "Rot", "violet": "Violett"},
    safety={
        "tornado": (
            "Seien Sie bereit, sofort im Keller oder in einem fensterlosen Raum im untersten Stock "
            "Schutz zu suchen."
        ),
        "tsunami": "Meiden Sie Wasser und Ufer, und seien Sie bereit, höher gelegenes Gelände aufzusuchen.",
        "cyclone": (
            "Seien Sie bereit, in einem festen Gebäude Schutz zu suchen, "
            "und verlassen Sie das Gebiet, wenn Sie dazu aufgefordert werden."
        ),
        "thunderstorm": "Gehen Sie bei Donner in ein festes Gebäude und halten Sie Abstand zu Fenstern.",
        "coastal": "Halten Sie Abstand zum Ufer und meiden Sie überflutete Straßen.",
        "flood": (
            "Gehen oder fahren Sie nie durch Hochwasser. Seien Sie bereit, höheres Gelände aufzusuchen."
        ),
        "rain": "Meiden Sie Bäche und Unterführungen, und fahren Sie nie durch überflutete Straßen.",
        "avalanche": "Meiden Sie steile Schneehänge und das Gelände darunter.",
        "marine": "Prüfen Sie vor dem Auslaufen den Seewetterbericht und bleiben Sie im Zweifel im Hafen.",
        "ice": "Rechnen Sie mit glatten Straßen und Wegen, und verschieben Sie Fahrten nach Möglichkeit.",
        "snow": (
            "Verschieben Sie Fahrten möglichst. Fahren Sie sonst langsam und nehmen Sie warme Kleidung mit."
        ),
        "frost": "Schützen Sie empfindliche Pflanzen und frei liegende Leitungen, und achten Sie auf Glätte.",
        "cold": "Bleiben Sie nur kurz draußen, bedecken Sie die Haut und sehen Sie nach Alleinlebenden.",
        "heat": (
            "Trinken Sie Wasser, bleiben Sie im Kühlen und lassen Sie nie Menschen oder Tiere "
            "im geparkten Auto zurück."
        ),
        "fog": "Fahren Sie langsam und mit Abblendlicht, und halten Sie mehr Abstand.",
        "fire": (
            "Machen Sie kein Feuer, vermeiden Sie Funken, "
            "und verlassen Sie das Gebiet, wenn Sie dazu aufgefordert werden."
        ),
        "air": "Begrenzen Sie Aufenthalt und Anstrengung im Freien, vor allem bei Herz- oder Lungenleiden.",
        "dust": "Bleiben Sie im Haus. Nimmt Staub die Sicht, verlassen Sie die Fahrbahn ganz und warten Sie.",
        "wind": "Sichern Sie lose Gegenstände und halten Sie Abstand zu Bäumen und Stromleitungen.",
        "other": "Lesen Sie die ganze Warnung und folgen Sie den Hinweisen der örtlichen Behörden.",
    },
    our_advice="Unser Rat, nicht der des Herausgebers",
    severe_outlook="Unwetter in der Region möglich",
    safety_page="Verhaltenshinweise des Herausgebers",
    emergency="Notfall",
    full_text="Wortlaut der Warnung",
    ended="Beendet",
    expired="Meldung abgelaufen",
    other_alerts="Vor oder nach dieser Vorhersagezeit",
    alerts_unavailable="Warnungen nicht abrufbar",
    alerts_unavailable_advice=f"Die Abfrage ist fehlgeschlagen, es können also Warnungen gelten. {_CHECK}",
    alerts_not_covered="Warnungen nicht erfasst",
    alerts_not_covered_advice=f"Für diesen Ort werden Warnungen nicht abgefragt. {_CHECK}",
    unplaced="Hier können Warnungen gelten",
    unplaced_advice=f"Wir können nicht feststellen, ob sie für diesen Ort gelten. {_CHECK}",
    terms="Bedingungen für die Nutzung der Warnungen",
    may_lag="Diese Warnungen sind eine Kopie und können verzögert sein. Die neuesten stehen bei der Quelle.",
    site="Wetterberichte",
    what_stands_out="Das Wichtigste",
    windows="Ihre Zeitfenster",
    advice="Hinweise",
    worth_knowing="Gut zu wissen",
    forecasters_words="Das sagen die Meteorologen",
    hour_by_hour="Stunde für Stunde",
    day_by_day="Tag für Tag",
    next_hours="Die nächsten Stunden",
    week_ahead="Die nächsten Tage",
    key_messages="Kernaussagen der Meteorologen",
    about="Über diesen Bericht",
    facts_given="Die vorgegebenen Daten",
    time="Zeit",
    date="Datum",
    day="Tag",
    night="Nacht",
    weather="Wetter",
    temperature="Temp.",
    feels="Gefühlt",
    feels_at_least="gefühlt bis {}°",
    feels_at_most="gefühlt bis {}°",
    precipitation="Nieders.",
    amount="Menge",
    wind="Wind",
    gusts="Böen",
    high="Max.",
    low="Min.",
    unknown="k.\xa0A.",
    over="Vorbei",
    later="Später",
    patchy="stellenweise {}",
    calm="windstill",
    chart="Diagramm zur folgenden Tabelle",
    chart_temperature="Temperatur",
    chart_chance="Niederschlagsrisiko",
    gusts_dashed="Böen gestrichelt",
    night_is_shaded="Die Nacht ist dunkler hinterlegt.",
    extremes_differ=(
        "Höchst- und Tiefstwerte gelten für den ganzen Tag oder die ganze Nacht "
        "und können von diesen Stundenwerten abweichen."
    ),
    overview="Auf einen Blick",
    all_places="Alle Orte",
    more_days="Weitere Vorhersagen",
    feed="Feed",
    comparison="Profile im Vergleich",
    page="Seite",
    sample="Beispiel",
    sample_title="Dies ist ein Beispiel",
    sample_advice="Wetter und Warnungen sind erfunden. Eine echte Vorhersage erhalten Sie mit: wr init ORT",
    out_of_date="Veraltet",
    site_out_of_date=(
        "Diese Seite ist veraltet. Laden Sie sie neu oder informieren Sie sich beim amtlichen Wetterdienst."
    ),
    no_reports="Für diesen Ort liegt keine aktuelle Vorhersage vor.",
    written_by_rules="Text nach festen Regeln (weather-rules) erstellt, ohne Sprachmodell.",
    edited=(
        "Der Text wurde danach vom Betreiber bearbeitet. Dessen Aussagen zum Wetter wurden geprüft, "
        "soweit sie auswertbar waren."
    ),
    disclaimer="Dies ist ein Überblick, kein Warndienst. Für Ihre Sicherheit zählen die amtlichen Warnungen.",
)
