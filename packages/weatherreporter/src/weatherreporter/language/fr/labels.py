"""The words on pages that never vary, in French."""

from dataclasses import replace

from weatherreporter.language.fr.words import COLON
from weatherreporter.language.labels import Labels
from weatherreporter.weather import Gap

_CHECK = "Consultez votre service météo officiel."
_FROM_HOURS = "Les maximales et minimales sont tirées des valeurs horaires, celles des prévisionnistes étant"
_DETAILED = "Les prévisions détaillées, avec les quantités de pluie et de neige, sont"

LABELS = Labels(
    colon=COLON,
    kinds={
        "today": "Prévisions du jour",
        "tomorrow": "Prévisions du lendemain",
        "daily": "Prévisions quotidiennes",
        "hourly": "Prévisions horaires",
        "week": "Prévisions à plusieurs jours",
        "weekend": "Prévisions du week-end",
    },
    topics={
        "thunder": "Orages",
        "ice": "Verglas",
        "heavy_snow": "Neige abondante",
        "heavy_rain": "Pluie abondante",
        "wind": "Vent fort",
        "heat": "Chaleur",
        "wind_chill": "Froid ressenti",
        "hard_freeze": "Gel",
        "freeze": "Gel",
        "frost": "Risque de gelée blanche",
        "fog": "Brouillard",
        "smoke": "Fumée",
        "threat": "Dangers",
        "temperature_fall": "Températures en baisse",
        "temperature_rise": "Températures en hausse",
    },
    directions={point: point.replace("W", "O") for point in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")},
    units_in_words={
        "°": ("degré", "degrés"),
        "°F": ("degré Fahrenheit", "degrés Fahrenheit"),
        "°C": ("degré Celsius", "degrés Celsius"),
        "%": ("pour cent", "pour cent"),
        "mph": ("mille à l'heure", "milles à l'heure"),
        "km/h": ("kilomètre par heure", "kilomètres par heure"),
        "in": ("pouce", "pouces"),
        "mm": ("millimètre", "millimètres"),
        "cm": ("centimètre", "centimètres"),
    },
    gaps={
        Gap.NO_PERIODS: f"{_FROM_HOURS} indisponibles.",
        Gap.OLD_PERIODS: f"{_FROM_HOURS} périmées.",
        Gap.NO_HOURS: "Les prévisions horaires sont indisponibles.",
        Gap.SOME_HOURS: "Certaines heures manquent dans les prévisions.",
        Gap.NO_GRID: f"{_DETAILED} indisponibles.",
        Gap.OLD_GRID: f"{_DETAILED} périmées.",
        Gap.NO_OBSERVATION: "Aucune observation récente n'est disponible.",
        Gap.NO_CURRENT: "Les conditions actuelles sont indisponibles.",
        Gap.NO_DISCUSSION: "L'analyse des prévisionnistes est indisponible.",
        Gap.OLD_DISCUSSION: "L'analyse des prévisionnistes est périmée.",
        Gap.UNKNOWN_WEATHER: (
            "Les prévisions citent un phénomène que ce bulletin ne peut pas afficher. Consultez la source."
        ),
        Gap.NO_AIR_QUALITY: "Les données sur la qualité de l'air sont indisponibles.",
        Gap.NO_HISTORY: "Les données des jours précédents sont indisponibles.",
    },
    credits={
        "open-meteo": "Données météo fournies par Open-Meteo.com (CC BY 4.0), converties et résumées",
        "cams": "Qualité de l'air selon CAMS ENSEMBLE (Copernicus), transmise par Open-Meteo.com (CC BY 4.0)",
        "geonames": "Noms de lieux issus de GeoNames (CC BY 4.0)",
        "sample": "Données d'exemple fictives",
    },
    colours={
        "yellow": "Niveau jaune",
        "orange": "Niveau orange",
        "red": "Niveau rouge",
        "violet": "Niveau violet",
    },
    safety={
        "tornado": (
            "Tenez-vous prêt à gagner aussitôt un sous-sol, ou une pièce intérieure au niveau le plus bas, "
            "loin des fenêtres."
        ),
        "tsunami": "Restez hors de l'eau et loin du rivage, et tenez-vous prêt à gagner les hauteurs.",
        "cyclone": "Tenez-vous prêt à vous abriter dans un bâtiment solide, et évacuez si l'ordre est donné.",
        "thunderstorm": "Dès qu'il tonne, entrez dans un bâtiment solide et éloignez-vous des fenêtres.",
        "coastal": "Tenez-vous à l'écart du bord de l'eau et des routes inondées.",
        "flood": (
            "Ne vous engagez jamais dans une zone inondée, à pied ou en voiture, "
            "et tenez-vous prêt à gagner les hauteurs."
        ),
        "rain": "Évitez les cours d'eau et les passages souterrains. Ne roulez jamais sur une route inondée.",
        "avalanche": "Évitez les pentes raides enneigées, et ne restez pas en contrebas.",
        "marine": "Consultez la météo marine avant de sortir, et restez au port en cas de doute.",
        "ice": "Attendez-vous à des routes et des trottoirs glissants. Reportez vos trajets si possible.",
        "snow": "Reportez vos trajets si possible. Sinon, ralentissez et emportez des vêtements chauds.",
        "frost": "Protégez les plantes fragiles et les tuyaux exposés, et méfiez-vous des sols glissants.",
        "cold": "Limitez les sorties, couvrez-vous bien et prenez des nouvelles des personnes seules.",
        "heat": (
            "Buvez de l'eau, restez au frais et ne laissez jamais une personne ou un animal "
            "dans une voiture en stationnement."
        ),
        "fog": "Ralentissez, allumez vos feux de croisement et augmentez les distances de sécurité.",
        "fire": "N'allumez aucun feu, évitez toute étincelle et évacuez si l'ordre est donné.",
        "air": "Limitez les sorties et les efforts, surtout en cas de troubles cardiaques ou respiratoires.",
        "dust": "Restez à l'intérieur. Si la poussière masque la route, quittez la chaussée et attendez.",
        "wind": "Fixez les objets sensibles au vent, et éloignez-vous des arbres et des lignes électriques.",
        "other": "Lisez l'alerte en entier et suivez les consignes des autorités locales.",
    },
    our_advice="Notre conseil, et non celui de l'émetteur",
    severe_outlook="Risque de temps violent dans la région",
    safety_page="Consignes de sécurité de l'émetteur",
    emergency="Urgence",
    full_text="Texte intégral de l'alerte",
    ended="Terminée",
    expired="Message expiré",
    other_alerts="En dehors des heures de ces prévisions",
    alerts_unavailable="Alertes indisponibles",
    alerts_unavailable_advice=f"La recherche a échoué{COLON}des alertes sont peut-être en vigueur. {_CHECK}",
    alerts_not_covered="Pas de suivi des alertes ici",
    alerts_not_covered_advice=f"Les alertes ne sont pas recherchées pour ce lieu. {_CHECK}",
    unplaced="Des alertes peuvent concerner ce lieu",
    unplaced_advice=f"Nous ne pouvons pas déterminer si elles s'appliquent ici. {_CHECK}",
    terms="Conditions d'utilisation des alertes",
    may_lag="Ces alertes sont une copie, qui peut avoir du retard. Les plus récentes sont à la source.",
    site="Bulletins météo",
    what_stands_out="À retenir",
    windows="Vos plages horaires",
    advice="Conseils",
    worth_knowing="Bon à savoir",
    forecasters_words="Ce qu'en disent les prévisionnistes",
    hour_by_hour="Heure par heure",
    day_by_day="Jour par jour",
    next_hours="Les prochaines heures",
    week_ahead="La semaine à venir",
    key_messages="Messages clés des prévisionnistes",
    about="À propos de ce bulletin",
    facts_given="Les données fournies",
    time="Heure",
    date="Date",
    day="Jour",
    night="Nuit",
    weather="Temps",
    temperature="Temp.",
    feels="Ressenti",
    feels_at_least="ressenti min. {}°",
    feels_at_most="ressenti max. {}°",
    precipitation="Précip.",
    amount="Quantité",
    wind="Vent",
    gusts="Rafales",
    high="Max.",
    low="Min.",
    unknown="n.d.",
    over="Terminé",
    later="Ensuite",
    patchy="{} par endroits",
    calm="calme",
    chart="Graphique du tableau qui suit",
    chart_temperature="Température",
    chart_chance="Probabilité de précipitations",
    gusts_dashed="rafales en tirets",
    night_is_shaded="La nuit est grisée.",
    extremes_differ=(
        "Les maximales et minimales portent sur toute une journée ou une nuit, "
        "et peuvent différer de ces valeurs horaires."
    ),
    overview="En bref",
    all_places="Tous les lieux",
    more_days="Autres prévisions",
    feed="Flux",
    comparison="Comparaison des profils",
    page="Page",
    sample="Exemple",
    sample_title="Ceci est un exemple",
    sample_advice=f"Le temps et les alertes sont fictifs. Pour de vraies prévisions{COLON}wr init LIEU",
    out_of_date="Page périmée",
    site_out_of_date="Cette page est périmée. Actualisez-la ou consultez votre service météo officiel.",
    no_reports="Il n'y a pas de prévisions à jour pour ce lieu.",
    written_by_rules="Texte rédigé selon des règles fixes (weather-rules), sans modèle de langage.",
    edited=(
        "Le texte a ensuite été modifié par l'éditeur. Ses affirmations sur le temps ont été vérifiées, "
        "dans la mesure où elles ont pu être analysées."
    ),
    disclaimer=(
        "Ce bulletin n'est pas un service d'alerte. Pour votre sécurité, fiez-vous aux alertes officielles."
    ),
)

CANADIAN_LABELS = replace(
    LABELS,
    kinds={**LABELS.kinds, "weekend": "Prévisions de la fin de semaine"},
    topics={**LABELS.topics, "wind_chill": "Refroidissement éolien", "frost": "Risque de gel au sol"},
)
