# Written beside the checker, which was then fitted to them.
correct:
  - set: atqasuk-ak-2026-06-02
    report: today
    units: us
    headline: Dry and chilly, with a freeze tonight
    day: A mix of sun and clouds will lift temperatures into the low 40s. Winds are barely noticeable, just
      3–5 mph out of the southwest.
    night: Clouds hang around and the temperature slips just below freezing, to about 30°F. Cover anything
      tender.
  - set: atqasuk-ak-2026-06-02
    report: tomorrow
    units: us
    headline: Gray Wednesday with a few afternoon flurries possible
    day: Overcast and raw, topping out at only 35°F. There's roughly a one-in-four chance of a rain or snow
      shower after 1 p.m., and westerly gusts could touch 17 mph.
    night: Any lingering showers should be gone by 10 p.m. A hard freeze follows as lows tumble to the low
      20s.
  - set: atqasuk-ak-2026-06-02
    report: daily+3
    units: us
    headline: Friday stays cloudy; wintry showers creep in late
    day: Most of Friday is dry under a good deal of cloud, with a high of 34. A stray rain or snow shower
      can't be ruled out after 4 pm.
    night: 'Snow and rain showers remain possible all night, with the best odds (40%) toward daybreak. Low:
      26°F.'
  - set: atqasuk-ak-2026-06-02
    report: hourly
    units: us
    headline: Slow climb to the low 40s
    outlook: From a cold 33°F at 9 am, it warms to 38°F by lunchtime and peaks at 42°F around 6 pm. No rain
      or snow is in sight, and winds stay light.
  - set: billings-mt-2024-03-04
    report: tomorrow
    units: us
    headline: Snow chances Tuesday and Tuesday night
    day: Partly sunny with a 40 percent chance of snow. Highs around 41, with a southwest breeze of 6 to 9
      mph.
    night: 'The snow threat holds at 40% as the wind swings to the north. Bundle up: it will drop to 23 degrees.'
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: us
    headline: Tornado Watch until 9 PM as storms approach
    day: It's warm and windy, with a high of 85°F and south winds of 20-25 mph gusting to 38. Showers and
      thunderstorms may develop after 3 pm, most likely between 5 and 6 pm.
    night: Storms are likely (77%) through about 10 pm, adding around 0.15" of rain. Behind them it turns
      much cooler, with a low of 52°F. Tornado and flood watches both expire at 9 pm.
  - set: cedar-rapids-ia-2024-05-21
    report: tomorrow
    units: us
    headline: 'A picture-perfect Wednesday: sunny, 75°'
    day: After Tuesday's storms, Wednesday delivers wall-to-wall sunshine and a comfortable high in the mid-70s.
      A west wind of 9 to 14 mph will occasionally gust above 20.
    night: Under starry skies, readings fall back into the lower 50s while the breeze eases.
  - set: cedar-rapids-ia-2024-05-21
    report: daily+2
    units: us
    headline: Sunny and 80 Thursday, storms possible late at night
    day: Thursday looks great for outdoor plans, with abundant sun, hardly any wind and a high right around
      eighty.
    night: The evening is quiet and mostly clear, but a few showers or thunderstorms could sneak in after
      1 am (34% chance). Lows near 59°F.
  - set: cedar-rapids-ia-2024-05-21
    report: daily+3
    units: us
    headline: Unsettled Friday with afternoon thunderstorms likely
    day: 'Keep an umbrella handy: showers and storms are possible from the start, becoming likely after 1
      pm. It will be warm at 82°F, with a little under a quarter inch of rain.'
    night: Storms remain likely until around 1 am before chances fade. Temperatures ease to the mid 50s with
      a light west wind.
  - set: cedar-rapids-ia-2024-05-21
    report: hourly
    units: us
    headline: Storms this evening, then a sharp cooldown
    outlook: Temperatures hold in the low to mid 80s through 5 pm. Thunderstorms are possible from 3 pm and
      most likely from 6 to 10 pm, with gusts near 38 mph and about 0.4 inches of rain. By 11 pm it will be
      dry and down to 61°F.
  - set: dayton-mn-2026-07-20
    report: today
    units: metric
    headline: Hot and smoky, peaking at 34°C
    day: A Heat Advisory runs from noon to 18:00 as temperatures soar to 34°C under full sun. Smoke drifts
      in after 15:00 on a brisk westerly of 24–32 km/h.
    night: Smoke lingers until about 01:00. It stays breezy and rain-free, cooling to 19°C.
  - set: dayton-mn-2026-07-20
    report: tomorrow
    units: metric
    headline: Cooler, breezy and bright on Tuesday
    day: Relief arrives with a high of 26°C, some 8 degrees cooler than Monday. Sunshine is plentiful, though
      north-westerly winds blow at up to 32 km/h.
    night: A few clouds pass by as the wind dies down. The minimum will be a comfortable 14 °C.
  - set: dayton-mn-2026-07-20
    report: hourly
    units: metric
    headline: Heat holds through the afternoon
    outlook: Already 29°C at 11:00, it reaches 33–34°C by mid-afternoon and is still 31°C at 20:00. Expect
      smoke from 15:00 onward, but no rain.
  - set: guam-2026-05-15
    report: today
    units: us
    headline: Warm trade-wind day with only a stray shower
    day: Mostly sunny and 88°F, with easterly trades at 10 to 13 mph. An isolated shower is possible, but
      the chance is just 13%, so most places stay dry.
    night: Partly cloudy and balmy, with lows in the mid to upper 70s. Rain chances are slim at about 10%.
  - set: guam-2026-05-15
    report: tomorrow
    units: us
    headline: Saturday feels like 100°F
    day: The thermometer will read 88°F, but it will feel more like 100°F, so drink plenty of water. A brief
      shower is possible, and east winds gust to 21 mph.
    night: Little relief after dark, as temperatures only dip to 77°F. There is a small (17%) chance of a
      passing shower.
  - set: hoboken-nj-2026-03-04
    report: today
    units: us
    headline: Rain returns before dawn
    day: A spotty shower is possible until 4 pm; otherwise it's partly sunny with a high just shy of 50. Winds
      are nearly calm.
    night: Dry for most of the night under thickening clouds, with rain possible after 4 am (51% chance).
      The low will be 36°F.
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: us
    headline: A cold, soaking rain all day Thursday
    day: Thursday is a washout. Rain is nearly certain at 92%, steadiest from 7 am to 4 pm, and should total
      a bit under half an inch. Temperatures won't get past the low 40s.
    night: The rain doesn't let up overnight, adding another half inch. Northeast winds run 8 to 10 mph with
      gusts to 18, and the low of 36°F keeps things above freezing, so no snow or ice is expected.
  - set: hoboken-nj-2026-03-04
    report: daily+2
    units: us
    headline: Rain tapers Friday morning, but clouds stay put
    day: Early rain winds down by 1 pm, leaving a gray, damp afternoon. The high is 43°F with a northeast
      wind under 10 mph.
    night: Cloudy, with a 30% chance of showers, mainly after 1 am. Temperatures barely move, bottoming out
      at 38°F.
  - set: hoboken-nj-2026-03-04
    report: daily+3
    units: us
    headline: Milder Saturday; thunder possible at night
    day: Aside from a leftover shower around daybreak, Saturday is dry but overcast. Southerly winds push
      the high to 57°F, well above Friday's 43°F.
    night: Showers and a few rumbles of thunder become likely from 7 pm to 1 am. It's a mild night, no colder
      than 47°F.
  - set: honolulu-hi-2024-03-14
    report: today
    units: us
    headline: Morning showers, then sunshine
    day: A few showers may brush the area before noon, followed by a mostly sunny afternoon. Look for 78 degrees
      and north winds of 10 to 15 miles per hour.
    night: Mainly clear and pleasant at 68°F, with northeast breezes occasionally gusting to 21 mph.
  - set: honolulu-hi-2024-03-14
    report: tomorrow
    units: us
    headline: Sun, 77°F and gentle trades for Friday
    day: Friday offers lots of sun and zero chance of rain. Highs reach the upper 70s. There are no weather
      alerts in effect.
    night: Skies stay mostly clear Friday night into Saturday morning, with lows in the upper sixties.
  - set: lumberton-nj-2025-12-19
    report: today
    units: metric
    headline: Wet, windy morning gives way to a hard freeze
    day: Rain is heaviest before midday and clears by 16:00. The high of 16°C comes early, and temperatures
      then tumble as westerly gusts reach 64 km/h.
    night: Skies clear, but the wind keeps roaring, with gusts as strong as 72 km/h. Expect a low of −4°C,
      so wet surfaces may freeze.
  - set: lumberton-nj-2025-12-19
    report: tomorrow
    units: metric
    headline: Crisp sunshine on Saturday
    day: Bright but cold, with temperatures struggling to reach 4°C. Winds are much lighter, at 8 to 16 km/h.
    night: Patchy cloud overnight and a low of minus one, just below freezing.
  - set: lumberton-nj-2025-12-19
    report: daily+3
    units: metric
    headline: Cold Monday, with a small chance of snow late at night
    day: Sunny yet cold at 3C, with a light northwest wind of about 8 km/h.
    night: Clouds increase, and there is a slight chance (19%) of snow between 01:00 and 06:00. Lows around
      -3°C.
  - set: lumberton-nj-2025-12-19
    report: hourly
    units: metric
    headline: Rain, then plunging temperatures
    outlook: Rain is very likely until noon and ends by 16:00. Temperatures fall from 14°C this morning to
      5°C at 17:00 and 1°C by 19:00. Secure loose objects, as gusts may hit 72 km/h.
  - set: minneapolis-mn-2024-01-12
    report: today
    units: us
    headline: Snow and bitter wind chills through tonight
    day: Snow continues for the rest of the afternoon, with blowing snow until 4 pm. The high is 21°F, but
      north winds of 18 mph make it feel like 4 below.
    night: Another 2 to 3 inches will pile up overnight, making for slick roads. A Winter Weather Advisory
      remains in effect until 6 am Saturday. Low near 10°F.
  - set: minneapolis-mn-2024-01-12
    report: tomorrow
    units: us
    headline: More light snow Saturday, then subzero cold
    day: Light snow is likely on and off, though accumulations stay under an inch. Highs barely make it past
      10°F, and wind chills sink to -13°F.
    night: A few flurries may linger until midnight. Temperatures plunge to five below zero, with dangerous
      wind chills near -25°F; frostbite can set in within 30 minutes.
  - set: minneapolis-mn-2024-01-12
    report: daily+2
    units: us
    headline: 'Dangerous cold Sunday: high of just 1°F'
    day: No new snow, but brutally cold. The high is 1°F and gusts of 26 mph will drive wind chills into the
      20s below zero.
    night: Mostly cloudy and frigid, with lows in the single digits below zero. It will feel as cold as 25
      below.
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: us
    headline: Steady snow into the early hours
    outlook: Snow falls throughout the next 12 hours, totaling a little over two inches. Temperatures hover
      in the teens, while north winds near 18 mph, gusting close to 30, keep wind chills around zero or below.
  - set: new-york-ny-2026-01-20
    report: today
    units: us
    headline: Sunny but bitterly cold
    day: 'Don''t let the sunshine fool you: it tops out at 22°F, and a 16 to 18 mph west wind adds a bite.'
    night: Mostly clear with lows in the mid-teens. Winds diminish from 15 mph to around 7 mph.
  - set: new-york-ny-2026-01-20
    report: tomorrow
    units: us
    headline: Wednesday thaws to 38°F
    day: Temperatures climb above freezing on Wednesday, reaching 38°F beneath mostly sunny skies.
    night: Clouds roll in and keep it near the freezing mark, at 33°F. Southwest wind 13–14 mph.
  - set: new-york-ny-2026-01-20
    report: daily+3
    units: us
    headline: Cold returns Friday night
    day: Sun and clouds share the sky, and the temperature stays below freezing all day with a high of 31°F.
    night: A sharp drop to 13°F is coming, with a steady northwest wind around 15 mph. Protect exposed pipes.
  - set: norton-ma-2026-07-15
    report: today
    units: us
    headline: Smoky skies and an Air Quality Alert
    day: Wildfire smoke dims the sun for the rest of the day, with temperatures near 87°F. Sensitive groups
      should limit time outdoors.
    night: Smoke thins to haze by 8 pm, and skies turn mostly clear after 10. A comfortable low of 66°F.
  - set: norton-ma-2026-07-15
    report: daily+3
    units: us
    headline: Storms build Saturday afternoon, soaking rain at night
    day: The morning should be dry with some sun. Scattered showers and thunderstorms pop up after noon, with
      a 44% chance by late afternoon, and a high of 83°F.
    night: Expect widespread showers and thunderstorms, especially from 9 pm on. About half an inch of rain
      is likely, with muggy lows in the mid 60s.
  - set: norton-ma-2026-07-15
    report: hourly
    units: us
    headline: Smoke clears as the evening cools
    outlook: It is 86°F at 4 pm, easing to the mid 70s by 10 pm and 67°F by 3 am. Smoke hangs on until 8 pm.
      Northwest winds are under 10 mph, apart from an occasional gust to 21 mph.
  - set: tuscaloosa-al-2024-02-23
    report: today
    units: uk
    headline: Fine and sunny, highs of 21C
    day: A lovely afternoon with unbroken sunshine and a top temperature of 21C. A moderate north-westerly
      breeze will gust to about 20mph.
    night: Staying dry with long clear spells, and turning chilly at 7C.
  - set: tuscaloosa-al-2024-02-23
    report: tomorrow
    units: uk
    headline: Sunny Saturday, frosty night
    day: Not a cloud in the sky, and feeling pleasant in the sun at 19 degrees.
    night: Under clear skies the temperature falls away to 2°C, so a touch of frost is possible by dawn on
      Sunday.
  - set: vancouver-wa-2026-03-05
    report: today
    units: us
    headline: Showers today, steadier rain tonight
    day: Showers are a good bet (75%), with a high of 50°F and a light west wind.
    night: Rain is all but certain, at about 90 percent. Lows hold in the lower 40s.
  - set: vancouver-wa-2026-03-05
    report: daily+2
    units: us
    headline: A bit drier and milder Saturday
    day: Only a 3-in-10 chance of showers, and the high nudges up to 56.
    night: Mostly cloudy with a chance of rain; low 45°F, wind SW 3 mph.
  - set: washington-dc-2023-01-01
    report: today
    units: us
    headline: Springlike start to the year
    day: Mostly sunny and unseasonably mild, with a high of 65°F and light westerly winds.
    night: Clouds increase and the air goes calm. Expect 41°F by morning.
  - set: washington-dc-2023-01-01
    report: daily+3
    units: us
    headline: Thunderstorms Wednesday with a high of 67°F
    day: Rain and thunderstorms are expected through the day, with southwest winds between 8 and 12 mph.
    night: Storms wind down by 1 am, and cooler air brings a low in the mid-40s.
  - set: washington-dc-2026-02-06
    report: today
    units: us
    headline: Evening snow, then an Arctic blast
    day: Snow is likely through 6 pm, with temperatures around 34°F.
    night: Snow showers may continue until 10 pm, mostly before 8. Northwest winds then ramp up to 22 mph
      as the temperature crashes to 12°F.
  - set: washington-dc-2026-02-06
    report: tomorrow
    units: us
    headline: Frigid, windy Saturday despite the sun
    day: Sunny, but highs stay in the teens, near 19°F. Strong northwest winds of 23 to 30 mph will make it
      feel far colder.
    night: Winds slowly ease from 27 mph to 14 mph. Mostly clear, low of ten degrees.
  - set: adelaide-2026-07-16
    report: today
    units: metric
    headline: Dry and calm, 16 degrees
    day: After a cold start near 6°C, the day warms to 16°C with barely a breath of wind.
    night: No rain overnight. It cools to 5°C, with winds below 10 km/h.
  - set: adelaide-2026-07-16
    report: hourly
    units: metric
    headline: Quick warm-up, cool evening
    outlook: Temperatures jump from 6°C at 8am to 15°C by 11am, level off at 16°C in the early afternoon,
      then slide back to 8°C by 7pm.
  - set: bucharest-2026-01-16
    report: tomorrow
    units: metric
    headline: Sunny but sub-zero on Saturday
    day: Despite the sunshine, temperatures remain below freezing, peaking at -2°C. Winds are light from the
      northeast.
    night: A hard freeze is expected, with a low of -9°C. Gusts could reach 33 km/h (about 20 mph).
  - set: lumberton-nj-2025-12-18
    report: today
    units: metric
    headline: Drizzle and rising winds overnight
    night: Drizzle sets in around 22:00 and is most likely from 04:00 to 06:00, giving about 2 mm. The low
      is 7°C, though it turns milder through the night as south-easterly gusts build to 70 km/h.
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: metric
    headline: Heavy rain and 81 km/h gusts Friday
    day: A wet, wild morning brings roughly 21 millimetres of rain before it moves out around 15:00. Southwest
      winds peak at 40 km/h, with damaging gusts over 80 km/h. High 15°C.
    night: Drier and mostly clear, but still blustery. Temperatures drop to freezing, so watch for icy patches
      where the rain has left puddles.
  - set: melbourne-2025-10-25
    report: tomorrow
    units: metric
    headline: Wet Sunday, wettest late afternoon
    day: Rain is expected at times all day, most likely between 15:00 and 18:00, with around 10 mm in total.
      Top of 23°C and gusts to 45 km/h.
    night: Showers are most likely early in the evening and bring a further 3 to 4 mm. Cooling to 10°C.
  - set: melbourne-2025-10-25
    report: daily+2
    units: metric
    headline: Much colder and blustery on Monday
    day: A shower is just possible first thing, then it's dry. The maximum is only 13°C, with winds of 21–26
      km/h and gusts nearing 60 km/h.
    night: Winds ease through the night, and it stays dry with a low of 6°C.
  - set: munich-2026-02-07
    report: daily+2
    units: metric
    headline: Chilly Monday, freezing overnight
    day: Temperatures reach five degrees in a light easterly of around 2 m/s.
    night: The night dips to -1°C, so scrape time may be needed on Tuesday morning.
  - set: new-york-2026-02-06
    report: tomorrow
    units: metric
    headline: Bitter cold Saturday, −21°C at night
    day: Cloudy and windy with a high of minus 8. A little precipitation is possible around 10:00.
    night: Partly cloudy and dangerously cold, plummeting to −21°C in winds of 18 to 26 km/h.
  - set: toronto-2026-03-05
    report: tomorrow
    units: metric
    headline: Fog Friday afternoon, heavy rain at night
    day: Grey and dry with a high of 2°C. Fog forms after 15:00, so allow extra time for the drive home.
    night: Rain may arrive from 20:00, with a 52% chance peaking between midnight and 02:00; it could be heavy,
      at close to 40 mm. Fog persists, and temperatures hold near 2°C.
  - set: toronto-2026-03-05
    report: daily+2
    units: metric
    headline: Mild, gusty Saturday with some rain
    day: Temperatures surge to 18°C. Rain is possible at any time but favours the afternoon (55%), and southwest
      gusts approach 70 km/h.
    night: Drizzle ends by 21:00, leaving a cloudy, windy night with a low of 2°C.
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: metric
    headline: Gusty storms threaten Cedar Rapids this evening
    day: For the remainder of the day, Cedar Rapids will experience partly sunny skies and a maximum temperature
      of 29°C. There is a 47% probability of showers and thunderstorms between 15:00 and 18:00, accompanied
      by southerly gusts reaching 61 km/h.
    night: Showers and thunderstorms will persist until approximately 22:00, after which conditions are expected
      to dry out. Temperatures will decrease to a minimum of 11°C.
  - set: cedar-rapids-ia-2024-05-21
    report: tomorrow
    units: metric
    headline: Calmer, sunny and 24°C
    day: Not a drop of rain on Wednesday, just sunshine and a pleasant 24°C. The westerly breeze tops out
      around 6 m/s.
    night: Clear skies let the day's warmth escape, and it will be down to 11°C by sunrise.
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: metric
    headline: 'Umbrellas up: rain from dawn to dusk and beyond'
    day: 🌧️ Rain all day (92%), about 11 mm. High 6°C. NE wind up to 13 km/h.
    night: Even wetter after dark, with a 98% chance and 13 mm more. It's a raw 2°C, though it stays above
      freezing.
  - set: hoboken-nj-2026-03-04
    report: hourly
    units: metric
    headline: A brief shower, then cloudy and cooling
    outlook: A 26% chance of rain until 16:00 gives way to a dry evening. Temperatures drift down from 9°C
      to 4°C by 02:00, and the wind is next to nothing.
  - set: minneapolis-mn-2024-01-12
    report: today
    units: metric
    headline: Snowy night ahead, around 6 cm
    day: Snow is already falling and will keep going into the evening. It's -6°C at best, and the wind makes
      it feel more like -20°C.
    night: Snow continues all night, and you'll have roughly 6 cm to shovel by morning. Northwesterly gusts
      to 45 km/h add to the misery as it falls to -12°C.
  - set: minneapolis-mn-2024-01-12
    report: daily+3
    units: metric
    headline: Arctic air holds on Monday
    day: 'Some sun, but no warmth to speak of: -17°C is as good as it gets. Gusts near 48 km/h mean exposed
      skin can freeze in minutes.'
    night: Another brutal night at −22°C, with wind chills close to −33°C. No snow is forecast.
  - set: norton-ma-2026-07-15
    report: tomorrow
    units: us
    headline: Near 90 Thursday as smoke returns
    day: A hot, sunny day with highs just under 90 degrees. Smoke moves back in after 11 AM, and west winds
      may gust into the low 20s.
    night: Much more comfortable overnight, when temperatures drop into the low 60s beneath partly cloudy
      skies.
  - set: norton-ma-2026-07-15
    report: daily+2
    units: us
    headline: 'Friday: sunshine and mid-80s'
    day: Friday is the pick of the week, with blue skies, a high of 85°F and a light northwest breeze. Rain
      won't be an issue.
    night: Winds go nearly calm and a few clouds drift by. Open the windows; the low is 63°F.
  - set: guam-2026-05-15
    report: daily+3
    units: metric
    headline: Breezy Monday, low shower chances
    day: Sun will outweigh clouds, with only a 19% chance of a shower. East winds of 23-29 km/h take the edge
      off the 31°C heat.
    night: Clouds thicken overnight and showers are a little more likely, at 22%. It stays warm at 25°C.
  - set: honolulu-hi-2024-03-14
    report: hourly
    units: us
    headline: Early showers fade by noon
    outlook: There is a 1 in 3 chance of showers from now until noon. Temperatures sit at 71°F through 6 am,
      then rise to 78°F by midday under mostly sunny skies.
  - set: honolulu-hi-2024-03-14
    report: daily+3
    units: us
    headline: Trades pick up on Sunday
    day: Mostly sunny with a high of seventy-nine. Northeast trade winds freshen to 13 to 15 mph, with gusts
      in the low 20s.
    night: A breezy night, with winds near 15 knots and a low of 66°F. Showers are not expected.
  - set: lumberton-nj-2025-12-19
    report: today
    units: us
    headline: Soaking, windy morning; sharply colder tonight
    day: '**Rain** is a near certainty this morning and should be done by 4 PM. **High:** 60°F, then falling.
      **Wind:** W 15–25 mph, gusts to 40 mph.'
    night: 'The rain is gone, but the wind isn''t: gusts reach 45 mph. With a low of 25°F, any leftover puddles
      will freeze.'
  - set: lumberton-nj-2025-12-19
    report: daily+2
    units: us
    headline: Milder Sunday, cold again at night
    day: Sunday rebounds to the mid 40s with more sun than clouds, and a west wind at 10 to 15 mph.
    night: It drops back to 23°F under a mostly clear sky, about 7 degrees colder than Saturday night.
  - set: washington-dc-2026-02-06
    report: hourly
    units: metric
    headline: Snow through early evening, turning colder
    outlook: Snow is likely until 18:00 and could linger as late as 22:00. Temperatures slip from 1°C to just
      below freezing by 19:00, reaching -3°C by 03:00 as west winds increase to 24 km/h.
  - set: washington-dc-2026-02-06
    report: daily+2
    units: metric
    headline: Less wind, still cold on Sunday
    day: Mostly sunny, with a high of -4°C. The wind finally relaxes to 13–23 km/h.
    night: Clear to partly cloudy and frigid, with a minimum near minus eleven.
  - set: lumberton-nj-2025-12-18
    report: hourly
    units: uk
    headline: Turning wet and very windy by dawn
    outlook: A dry start to the evening, with rain possible from 22:00 and becoming likely after 04:00. Unusually,
      it gets milder overnight, rising from 7C to 14C, while gusts strengthen to 45mph.
  - set: melbourne-2025-10-25
    report: today
    units: metric
    headline: Wet night, low of 13
    night: Rain is highly likely (93%), especially between midnight and 5am, with about 5mm expected. Winds
      are light and it won't drop below 13°C.
  - set: melbourne-2025-10-25
    report: daily+3
    units: metric
    headline: Fine and cool Tuesday
    day: Tuesday should stay dry, reaching a top of 17. Light winds, with the odd gust to 27 km/h.
    night: A dry night with a low of eight degrees.
  - set: toronto-2026-03-05
    report: today
    units: us
    headline: Evening showers end, near freezing overnight
    night: There's a 43% chance of precipitation before 11 pm, then it's just cloudy. Temperatures hover around
      the freezing mark, and northeast gusts could hit 31 mph.
  - set: vancouver-wa-2026-03-05
    report: tomorrow
    units: us
    headline: Another wet one on Friday
    day: Rain, rain and more rain, with a 91% chance and a high of 50. Winds won't top 10 mph.
    night: The rain turns showery (72%), and it's not as cold, with a low of 46°F.
