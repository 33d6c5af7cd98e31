"""Phrases that mean the same, each set under one upper-case term. The longest phrase wins.

Phrases are written as they are split: in lower case, without hyphens, with spaces around symbols.
A word that is not listed stands for itself.
"""

_GRAMMAR = """
AND: and, &, plus, as well as, along with
WITH: with, under, amid, accompanied by, despite, thanks to, due to
BUT: but, though, although, while, whilst, whereas, however, yet, as, so, because, if, unless, which, where
THEN: then, followed by, give way to, gives way to, giving way to, turn to, turns to, turning to, change to
THEN: changes to, changing to, changing over to, changes over to, change over to, switching to, switches to
THEN: transitioning to, transitions to, ahead of, once, when, yield to, yields to, yielding to, lead to
THEN: leads to, leading to, precedes, tapering to, tapers to, taper to, turning into, turns into
BECOMING: becoming, becomes, become, turning, turns, turn, growing, grows, getting, gets
EXCEPT: otherwise, apart from, aside from, except, except for, other than, outside of, the rest of the time
NO: no, without, free of, free from, never, neither, nor, none, rather than, instead of, not a, not any
NO: nothing, lack of, absence of, zero chance, zero risk
NOT: not
LITTLE: little, little or no, little to no, little if any, hardly any, barely, hardly, scarcely, minimal
LITTLE: negligible, almost no, virtually no, next to no, not much, near zero chance
UNLIKELY: unlikely, not likely, doubtful
ABSENT: stay away, stays away, staying away, keep away, keeps away, at bay, absent, off the table, miss
ABSENT: misses, out of the forecast, out of the picture, at home, nil, nonexistent, elsewhere, free
DELAYED: hold off, holds off, holding off, waits
MAYBE: possible, possibly, may, might, could, perhaps, maybe, not rule out, not be ruled out, scattered
MAYBE: potential, spotty, patchy, hit or miss, hit and miss, a few, occasional, in case
SLIGHT: slight, small, slim, isolated, stray, odd, outside chance, remote, tiny
LIKELY: likely, probable, certain, definite, definitely, a certainty, a sure bet, good chance, high chance
MAINLY: mainly, most likely, especially, particularly, chiefly, primarily, likeliest, best chance, greatest
MAINLY: more likely, best chances, wettest, highest chance, highest chances
HEAVY: heavy, heavier, heaviest, steadier, steadiest, steady, strong, stronger, strongest, severe, intense
HEAVY: significant, major, widespread, damaging, measurable, meaningful, substantial, worst, serious
MOSTLY: mostly, largely, generally, predominantly, for the most part, most of, much of, essentially, fairly
SOME: some, spells, spell, intervals, periods, breaks, break, peeks, glimpses, glimpse, at times, mix, mixed
SOME: patches, limited, filtered, a little, a bit of, interludes, stretches, brief, briefly, in between
SOME: window
START: start, starts, starting, begin, begins, beginning, arrive, arrives, arriving, develop, develops
START: developing, move in, moves in, moving in, roll in, rolls in, rolling in, set in, sets in, setting in
START: return, returns, returning, spread in, spreads in, spreading in, break out, breaks out, breaking out
START: pop up, popping up, onset, kick off, kicks off, fire up, forming, resume, resumes, resuming
END: end, ends, ending, stop, stops, stopping, taper, tapers, tapering, clears, clear out, clear up
END: clear away, clearing out, clearing up, clearing away, die out, dies out, dying out, move out, moves out
END: moving out, wind down, winds down, winding down, wrap up, wraps up, wrapping up, exit, exits, exiting
END: fade, fades, fading, done, gone, finish, finishes, finishing, let up, lets up, letting up, peter out
END: peters out, petering out, burn off, burns off, burning off, lift, lifts, lifting, depart, departs
END: departing, ended, dissipate, dissipates, dissipating, fizzle, fizzles, fizzling, cease, ceases
LAST: last, lasts, lasting, continue, continues, continuing, linger, lingers, lingering, persist, persists
LAST: persisting
STAY: stay, stays, staying, remain, remains, remaining, hold, holds, holding, keep, keeps, keeping, stuck
EARLIER: earlier, recent, previous, behind, leftover, in the wake of, following, was, were, fell
TOTAL: total, totals, totaling, totalling, in all, altogether, combined, all told, overall
THAN: than, compared to, compared with, versus, unlike, similar to, same as
NORMAL: normal, average, usual, seasonal, the norm
"""

_NUMBERS = """
ABOUT: about, around, near, nearly, roughly, approximately, approx, close to, almost, ~, circa, approaching
ABOUT: nearing, just, only, right around, a mere, at or near, or so
UP_TO: up to, as high as, as much as, as strong as, as warm as, as hot as, at most
DOWN_TO: down to, as low as, as cold as, as cool as
UNDER: less than, below, beneath, lower than, no more than, no higher than, <, ≤, at or below, shy of
UNDER: short of
OVER: over, more than, above, at least, exceeding, exceed, exceeds, in excess of, upwards of, >, ≥
OVER: at or above, past, higher than, greater than, no lower than, beyond
OR_MORE: or more, or higher, or above, or greater, or stronger, +
OR_LESS: or less, or lower, or below, or colder
MINUS: minus, negative
SLIGHTLY: a few degrees, a couple of degrees, a couple degrees, a degree or two, several degrees, a degree
DEGREES: °, degrees, degree, deg
°F: ° f, ℉, degrees f, degrees fahrenheit, ° fahrenheit, fahrenheit, deg f, f
°C: ° c, ℃, degrees c, degrees celsius, ° celsius, celsius, centigrade, degrees centigrade, deg c, c
MPH: mph, miles per hour, miles an hour, mile per hour, mile an hour, mi / h
KMH: km / h, km / hr, kph, kmh, kmph, km per hour, kilometers per hour, kilometres per hour
KMH: kilometers an hour, kilometres an hour
MS: m / s, meters per second, metres per second
KNOTS: knots, knot, kt, kts, kn
PERCENT: %, percent, per cent, pct
INCHES: inch, inches, ", ″
FEET: foot, feet, ft
MM: mm, millimeter, millimeters, millimetre, millimetres
CM: cm, centimeter, centimeters, centimetre, centimetres
OTHER_UNIT: hpa, mb, mbar, millibars, kpa, inhg, mile, miles, km, kilometers, kilometres, meters, metres
OTHER_UNIT: yards
COUNTED: hour, hours, hr, hrs, minute, minutes, days, nights, weeks, years, times, rounds, st, nd, rd, th
RATE: per hour, an hour, / hr, / h, hourly
s: ' s
"""

_TIMES = """
AM: am, a.m
PM: pm, p.m
OCLOCK: o'clock, oclock
UNTIL: until, till, til, up until
THROUGH: through, thru, into
TOWARD: toward, towards
NOW: now, currently, right now, at present, at the moment, current, presently, at last check
ALL: throughout, around the clock, from start to finish, start to finish, the whole time, the entire period
ALL: the whole period, at all, completely, entirely, all the way through
FIRST: at first, initially, to start, to begin, early on, first thing, for now, for a while, for a time
LATER: later, later on, eventually, afterward, afterwards, thereafter, after that, by then, soon, gradually
noon: 12 noon
midnight: 12 midnight
midday: mid day, lunchtime, lunch time, lunch, middle of the day
dawn: sunrise, daybreak, first light, sunup, sun up
dusk: sunset, sundown, nightfall
predawn: pre dawn, small hours, early hours, wee hours, middle of the night
night: nighttime, night time
day: daytime, daylight
morning: breakfast
evening: dinnertime, dinner, dinner time, teatime, suppertime
yesterday: last night
"""

_WEATHER = """
HIGH: high, highs, maximum, max, maxima, highest, warmest, hottest, top temperature, top temperatures
LOW: low, lows, minimum, min, minima, lowest, coldest, coolest
PEAK: peak, peaks, peaking, top out, tops out, topping out, top, tops, topping, max out, maxing out, maxes out
PEAK: cresting, crests, topping off
BOTTOM: bottom out, bottoms out, bottoming out, bottoming
TEMPERATURE: temperature, temperatures, temp, temps, mercury, thermometer, thermometers, readings
FEELS: feels like, feel like, feeling like, feels, feel, feeling, wind chill, wind chills, windchill
FEELS: windchills, heat index, heat indices, heat indexes, apparent, real feel, realfeel, humidex
RISE: rise, rises, rising, climb, climbs, climbing, warming, warms, warm to, warm into, warm up, soar, soars
RISE: soaring, heating, heats, rebound, rebounds, rebounding, recovering, jump, jumps, jumping
FALL: fall, falls, falling, drop, drops, dropping, dip, dips, dipping, cooling, cools, cool to, cool into
FALL: cool down, cool off, sink, sinks, sinking, plunge, plunges, plunging, tumble, tumbles, tumbling, slip
FALL: slips, slipping, slide, slides, sliding, plummet, plummets, plummeting
REACH: reach, reaches, reaching, hit, hits, hitting, touch, touches, touching, pushing
INCREASE: increase, increases, increasing, pick up, picks up, picking up, strengthen, strengthens
INCREASE: strengthening, build, builds, building, freshening, ramping up, ramps up, thicken, thickens
INCREASE: thickening
EASE: ease, eases, easing, diminish, diminishes, diminishing, decrease, decreases, decreasing, subside
EASE: subsides, subsiding, die down, dies down, dying down, weakening, slackening, relaxing, settle, settles
EASE: settling, calming, dropping off, drop off, drops off, thinning, lighter
DIFFERENT: warmer, cooler, colder, hotter, milder, chillier, higher, lower, swing, difference, spread, change
THERMAL: warm, hot, mild, cool, cold, chilly, frigid, bitter, crisp, balmy, muggy, humid, heat, chill, warmth
FREEZING: freezing, the freezing mark, the freezing point, freezing point, freezing mark
SUBFREEZING: subfreezing, sub freezing
SUBZERO: subzero, sub zero
digits: figures, digit
WIND: wind, winds, breeze, breezes, sustained, trades, westerlies, easterlies
GUST: gust, gusts, gusting, wind gusts, wind gust, gusty at
WINDY: windy, high winds, strong winds, strong wind, gale, gales, damaging winds, powerful winds
BREEZY: breezy, gusty, blustery, brisk
CALM: calm, light winds, light wind, light breeze, light breezes, gentle breeze, light and variable, windless
CHANCE: chance, chances, probability, probabilities, odds, risk, likelihood, possibility, threat, pop, shot at
HUMIDITY: humidity
COVER: cloud cover, sky cover, cloud coverage, cloudiness
UNMEASURED: dew point, dew points, dewpoint, dewpoints, uv, uv index, aqi, air quality index, pollen count
UNMEASURED: visibility, visibilities, pressure, waves, surf, seas, swell, water temperature, sea temperature
RAIN: rain, rains, rainy, raining, rainfall, drizzle, drizzly, sprinkle, sprinkles, downpour, downpours
RAIN: rain showers, rain shower, raindrops, rainstorm, rainstorms, soaking, deluge, washout, pour, pouring
SHOWERS: shower, showers, showery
SNOW: snow, snows, snowy, snowing, snowfall, flurry, flurries, snow showers, snow shower, snowflakes, flakes
SNOW: snow flurries, snowstorm, snow storm, snow squalls, snow squall, dusting, whiteout
ICE: freezing rain, freezing drizzle, sleet, ice pellets, ice storm, icing, glaze, ice accumulation
WINTRY: wintry mix, wintry showers, wintry precipitation, mixed precipitation, winter storm, wintery mix
THUNDER: thunder, thunderstorm, thunderstorms, storms, t storms, t storm, tstorms, thundery, lightning
THUNDER: thundershower, thundershowers, thunder showers, thunder storms, thundery showers, rumble, rumbles
STORM: storm, stormy
HAIL: hail, hailstones
WET: precipitation, precip, wet, wet weather, soggy, liquid
UMBRELLA: umbrella, umbrellas, raincoat, rain gear, rain jacket, brolly, waterproofs
DRY: dry, not a drop, rainless
DRIER: drier, drying, dries, dry out, drying out, dries out
ACCUMULATION: accumulation, accumulations, accumulating, accumulate, amounts, amount
GROUND: snow cover, snowpack, snow pack, snow covered, snowmelt, on the ground, roads, pavement, surfaces
GROUND: sidewalks, streets, grass, ground, storm drains, shovel, shoveling, melting, melt, melts
OTHER: dry air, dry heat, dry cold, stay clear, steer clear, keep clear, all clear, high pressure
OTHER: low pressure, high clouds, high cloud, sun protection, sun hat, sun sets, sun rises, sun goes down
OTHER: sun comes up, low humidity, high humidity, high tide, low tide, on top, low lying, meteor shower
OTHER: low visibility
FOG: fog, foggy, freezing fog
SMOKE: smoke, smoky
FROST: frost, frosty, frosts
FREEZE: freeze, freezes
HARD_FREEZE: hard freeze, killing freeze
BLOWING_SNOW: blowing snow, drifting snow, blowing and drifting snow
TORNADO: tornado, tornadoes, tornados
BLIZZARD: blizzard
HURRICANE: hurricane, typhoon
SUNNY: sunny, full sun, full sunshine, unbroken sunshine, wall to wall sunshine, sun drenched, sun filled
CLEAR: clear, cloudless, starry, starlit, cloud free, not a cloud, no clouds, no cloud, without a cloud
MOSTLY_SUNNY: mostly sunny, mainly sunny, largely sunny, generally sunny, sunshine, sun, blue skies, blue sky
MOSTLY_CLEAR: mostly clear, mainly clear, largely clear, generally clear, fair skies, stars, stargazing
PARTLY: partly cloudy, partly sunny, partly clear, partial sunshine, partly to mostly cloudy
PARTLY: partly to mostly sunny, scattered clouds, broken clouds, variable clouds, variably cloudy
PARTLY: sun and clouds, clouds and sun, sun and cloud, cloud and sun, sunshine and clouds, clouds and sunshine
MOSTLY_CLOUDY: mostly cloudy, mainly cloudy, largely cloudy, generally cloudy, mostly overcast, rather cloudy
MOSTLY_CLOUDY: considerable cloudiness, mostly gray, mostly grey, plenty of cloud, plenty of clouds
CLOUDY: cloudy, overcast, gray, grey, gloomy, dull, leaden, dreary, thick cloud, thick clouds, heavy cloud
CLOUDY: heavy clouds, sunless, socked in, blanket of cloud, blanket of clouds, solid cloud, dense cloud
CLOUDY: thick cloud cover, heavy cloud cover, solid cloud cover, dense cloud cover, full cloud cover
CLOUDS: cloud, clouds, clouding, low cloud, low clouds
CLEARING: clearing, brightening, clearer, sunnier, brighter
IN_FORCE: in effect, in force, in place, issued, active, posted, in operation
LAPSED: expired, cancelled, canceled, lifted, withdrawn
UNCHECKED: unavailable, available, unknown, checked, check, information, data, status, confirmed, retrieved
UNCHECKED: verified, monitor, listen, tuned, covered, provide, provided, unable, failed, future
"""

PHRASES: dict[str, str] = {
    phrase: term
    for line in (_GRAMMAR + _NUMBERS + _TIMES + _WEATHER).splitlines()
    for term, _, phrases in [line.partition(": ")]
    for phrase in phrases.split(", ")
    if phrase
}


def terms(names: str) -> frozenset[str]:
    return frozenset(names.split())


PRECIPITATION = terms("RAIN SHOWERS SNOW ICE WINTRY THUNDER STORM HAIL WET")
SKY = terms("SUNNY CLEAR MOSTLY_SUNNY MOSTLY_CLEAR PARTLY MOSTLY_CLOUDY CLOUDY CLOUDS CLEARING")
HAZARDS = terms("FOG SMOKE FROST FREEZE HARD_FREEZE BLOWING_SNOW TORNADO BLIZZARD HURRICANE")
WINDS = terms("WIND GUST WINDY BREEZY CALM")
TEMPERATURES = terms("HIGH LOW TEMPERATURE FEELS THERMAL")
TOPICS = PRECIPITATION | SKY | HAZARDS | WINDS | TEMPERATURES | terms("DRY DRIER ALERT")
