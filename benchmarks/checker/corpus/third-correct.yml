# Model-written and model-labelled, without sight of the checker.
# The first half follows the prompts; the second is in a free style.
correct:
  - set: atqasuk-ak-2026-06-02
    report: today
    units: us
    day: "Partly sunny for the rest of today, with a high near 43°F. Southwest wind 3 to 5 mph, with gusts to 9 mph."
  - set: atqasuk-ak-2026-06-02
    report: tomorrow
    units: us
    day: "There is a 24% chance of snow showers and rain showers from 1 pm to 6 pm. Skies will be cloudy with a high near 35°F and a west wind of 6 to 8 mph, gusting to 17 mph."
    night: "A hard freeze is expected Wednesday night, with a low around 23°F. Snow showers and rain showers have a 24% chance until 10 pm, mainly from 6 pm to 7 pm."
  - set: atqasuk-ak-2026-06-02
    report: daily+5
    units: us
    day: "Snow showers are possible from 6 am to 6 pm, with a 47% chance and 0.3 in of new snow. It will be cloudy, with a high near 29°F."
  - set: billings-mt-2024-03-04
    report: tomorrow
    units: us
    day: "Tuesday brings a 40% chance of snow under partly sunny skies. The high will be near 41°F, with a southwest wind at 6 to 9 mph."
    headline: "Chance of snow Tuesday, then a hard freeze Tuesday night"
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: metric
    day: "Showers and thunderstorms are possible from 15:00, mainly 17:00 to 18:00, with a 47% chance and 6.6 mm of rainfall. A strong south wind of 31 to 41 km/h will gust to 61 km/h. It will be partly sunny with a high near 29°C."
    night: "Showers and thunderstorms are likely until 22:00, with a 77% chance and rainfall of 3.7 mm. Southwest wind of 17 to 37 km/h gusts to 61 km/h. Mostly cloudy, with a low around 11°C."
    headline: "Thunderstorms likely this evening, with gusts to 61 km/h"
  - set: cedar-rapids-ia-2024-05-21
    report: hourly
    units: us
    outlook: "Showers and thunderstorms are likely from 3 pm to 10 pm, mainly after 6 pm, with a 77% chance and 0.41 in of rain. Temperatures reach a high near 85°F, then fall to 73°F at 8 pm and 58°F at 1 am. Southwest wind blows at 15 to 25 mph with gusts to 38 mph."
    headline: "Storms likely 6 pm to 10 pm with strong gusts"
  - set: cedar-rapids-ia-2024-05-21
    report: tomorrow
    units: us
    day: "Wednesday will be sunny and dry, with a high near 75°F. West wind runs 9 to 14 mph, with gusts to 22 mph."
  - set: cedar-rapids-ia-2024-05-21
    report: daily+2
    units: us
    night: "Showers and thunderstorms may develop after 1 am, with a 34% chance and 0.08 in of rainfall. Otherwise it will be mostly clear, with a low around 59°F."
    headline: "Sunny Thursday near 80°F, with storms possible after 1 am"
  - set: cedar-rapids-ia-2024-05-21
    report: daily+3
    units: metric
    day: "Showers and thunderstorms are likely Friday, mainly from 13:00 to 18:00, with a 62% chance and about 4.3 mm of rain. Expect partly sunny skies and a high near 28°C."
    night: "Showers and thunderstorms remain likely, mainly until 01:00, with a 62% chance. The sky will be partly cloudy and the low around 13°C, with west wind 9 to 13 km/h."
  - set: cedar-rapids-ia-2024-05-21
    report: daily+4
    units: us
    day: "There is a 27% chance of showers and thunderstorms from 6 am to 7 am, then a 24% chance of showers from 1 pm to 6 pm. Saturday is otherwise mostly sunny, with a high near 74°F."
  - set: dayton-mn-2026-07-20
    report: today
    units: metric
    day: "It will be hot and sunny, with a high near 34°C and smoke after 15:00. West wind will be 24 to 32 km/h."
    night: "Smoke lingers until 01:00. The low will be around 19°C, with a northwest wind of 24 to 32 km/h."
  - set: dayton-mn-2026-07-20
    report: hourly
    units: us
    outlook: "Temperatures climb from 84°F at 11 am to 92°F at 2 pm, with a high near 93°F. Smoke arrives after 3 pm on a west wind of 15 to 20 mph. It cools to 87°F at 8 pm and 79°F at 10 pm."
  - set: guam-2026-05-15
    report: tomorrow
    units: metric
    day: "Heat is the main concern Saturday, with a high near 31°C that feels like 38°C. It will be mostly sunny with a 15% chance of showers. East wind 19 to 26 km/h, with gusts to 33 km/h."
  - set: guam-2026-05-15
    report: hourly
    units: us
    outlook: "There is a 19% chance of showers, mainly from 2 am to 6 am. Temperatures dip to a low around 76°F at 5 am before rising to 85°F at 11 am and a high near 88°F at 1 pm under mostly sunny skies."
  - set: guam-2026-05-15
    report: daily+5
    units: us
    headline: "Hot Wednesday, feeling like 100°F, with a few showers possible"
  - set: hoboken-nj-2026-03-04
    report: today
    units: us
    night: "Rain is possible from 4 am to 6 am, with a 51% chance and 0.08 in expected. Frost is possible as well, with a low around 36°F under mostly cloudy skies."
    day: "A 26% chance of rain lasts until 4 pm. The rest of the afternoon is partly sunny, with a high near 49°F and a light south wind of 2 to 3 mph."
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: metric
    day: "Rain is likely from 06:00 to 18:00, mainly between 07:00 and 16:00, with a 92% chance and 10.9 mm expected. It stays cloudy with a high near 6°C."
    night: "Rain continues all night, with a 98% chance and another 12.9 mm. Frost is possible with a low around 2°C. Northeast wind 13 to 17 km/h, with gusts to 30 km/h."
    headline: "Rain likely all day Thursday and through the night"
  - set: hoboken-nj-2026-03-04
    report: daily+2
    units: us
    day: "Rain is likely until 1 pm, mainly from 6 am to 7 am, with a 98% chance and rainfall of 0.05 in. Friday stays cloudy, with a high near 43°F."
  - set: hoboken-nj-2026-03-04
    report: daily+3
    units: us
    night: "Showers and thunderstorms are likely after 7 pm, mainly until 1 am, with a 63% chance. Skies will be mostly cloudy with a low around 47°F."
    headline: "Cloudy Saturday, with showers and thunderstorms likely Saturday night"
  - set: honolulu-hi-2024-03-14
    report: today
    units: us
    day: "Showers have a 27% chance from 6 am until noon. Otherwise mostly sunny, with a high near 78°F and north wind 10 to 15 mph, gusts to 21 mph."
  - set: honolulu-hi-2024-03-14
    report: daily+5
    units: us
    night: "Northeast wind of 17 to 22 mph will bring gusts to 31 mph. There is a 34% chance of showers, mainly after midnight, with a low around 68°F."
  - set: lumberton-nj-2025-12-19
    report: today
    units: us
    day: "Rain is likely until 4 pm, mainly before noon, with a 92% chance. Strong west wind of 15 to 25 mph will gust to 40 mph, and the high will be near 60°F."
    night: "Strong wind continues tonight, from the west at 10 to 20 mph with gusts to 45 mph. A hard freeze follows under mostly clear skies, with a low around 25°F."
    headline: "Rain and strong wind today, hard freeze tonight"
  - set: lumberton-nj-2025-12-19
    report: hourly
    units: us
    outlook: "Rain is likely from 8 am to 4 pm, mainly until noon, with a 92% chance. Temperatures fall from 57°F at 11 am to 51°F at 2 pm, 41°F at 5 pm and a low around 34°F at 7 pm, bringing frost. West wind of 15 to 25 mph gusts to 45 mph."
  - set: lumberton-nj-2025-12-19
    report: daily+5
    units: us
    night: "Freezing rain is possible after 1 am, with a 22% chance, and could leave ice on roads. It will be partly cloudy with a freeze and a low around 29°F."
    headline: "Mostly sunny Wednesday, then freezing rain possible late at night"
  - set: lumberton-nj-2025-12-19
    report: daily+4
    units: metric
    day: "Snow and rain are possible Tuesday, mainly from 07:00 to 13:00, with a 49% chance. The high will be near 6°C with southwest wind 8 to 16 km/h."
  - set: minneapolis-mn-2024-01-12
    report: today
    units: us
    day: "Snow is likely through 6 pm, with an 86% chance, 0.3 in of new snow and blowing snow until 4 pm. The high is near 21°F, but a north wind of 18 mph with gusts to 29 mph makes it feel like -4°F."
    night: "Snow is likely all night, with an 88% chance and 2.4 in of new snow. Expect a hard freeze, with a low around 10°F and a wind chill of -4°F."
    headline: "Snow through tonight, with wind chills down to -4°F"
  - set: minneapolis-mn-2024-01-12
    report: tomorrow
    units: metric
    day: "Snow is likely from 06:00 to 18:00, with a 65% chance and 1.5 cm of new snow. It will be cloudy with a high near -12°C, feeling like -25°C in a northwest wind of 22 to 30 km/h."
    night: "Wind chill falls to -32°C, with a low around -21°C and a hard freeze. There is a 26% chance of snow until 00:00."
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: us
    outlook: "Snow is likely from 3 pm to 3 am, with an 88% chance and 2.2 in of accumulation. Temperatures edge up from 13°F at 3 pm to 16°F at midnight, but it will feel as cold as -4°F."
  - set: minneapolis-mn-2024-01-12
    report: daily+2
    units: us
    day: "Dangerous wind chill makes it feel like -26°F on Sunday. It will be mostly cloudy with a high near 1°F and northwest wind 15 to 17 mph, gusts to 26 mph."
    headline: "Bitter cold Sunday, with a high of just 1°F"
  - set: new-york-ny-2026-01-20
    report: today
    units: us
    night: "A hard freeze is expected tonight under mostly clear skies, with a low around 16°F. West wind will be 7 to 15 mph."
  - set: new-york-ny-2026-01-20
    report: daily+4
    units: metric
    night: "Snow is possible from 18:00 to 06:00, mainly after 01:00, with a 42% chance. A hard freeze brings a low around -10°C, with north wind 21 to 23 km/h."
  - set: new-york-ny-2026-01-20
    report: daily+5
    units: us
    day: "Snow has a 55% chance from 6 am to 6 pm on Sunday. The high will be near 20°F with a north wind at 14 mph."
  - set: norton-ma-2026-07-15
    report: today
    units: us
    night: "Smoke lasts until 8 pm, followed by haze until 10 pm. The night is otherwise mostly clear, with a low around 66°F and northwest wind 2 to 8 mph."
  - set: norton-ma-2026-07-15
    report: daily+3
    units: us
    night: "Showers and thunderstorms are likely, mainly from 9 pm to 6 am, with an 89% chance and 0.54 in of rainfall. It will be cloudy, with a low around 66°F and southwest gusts to 23 mph."
    headline: "Storms possible Saturday afternoon, likely Saturday night"
  - set: norton-ma-2026-07-15
    report: daily+4
    units: metric
    day: "Showers and thunderstorms are likely Sunday, mainly from 06:00 to 08:00, with a 71% chance. Skies will be partly sunny, and the high will be near 29°C."
    headline: "Storms likely Sunday morning, mostly clear Sunday night"
  - set: tuscaloosa-al-2024-02-23
    report: hourly
    units: us
    outlook: "Skies stay clear, with a high near 69°F this afternoon. Temperatures drop to 59°F at 7 pm, 52°F at 10 pm and a low around 50°F by midnight. No precipitation is expected."
  - set: tuscaloosa-al-2024-02-23
    report: tomorrow
    units: metric
    headline: "Sunny and 19°C Saturday, with frost Saturday night"
  - set: tuscaloosa-al-2024-02-23
    report: daily+6
    units: us
    night: "Showers and thunderstorms are possible through the night, mainly from midnight to 6 am, with a 46% chance and 0.40 in of rain. Partly cloudy with a low around 46°F."
  - set: vancouver-wa-2026-03-05
    report: today
    units: us
    night: "Rain is likely tonight, with a 91% chance. The low will be around 42°F, with a southwest wind of 5 mph."
  - set: vancouver-wa-2026-03-05
    report: daily+4
    units: us
    night: "Snow and rain are likely Monday night, with a 67% chance, and frost is possible. Expect a low around 35°F and west wind 3 to 9 mph."
    headline: "Rain likely Monday, mixing with snow at night"
  - set: washington-dc-2023-01-01
    report: daily+3
    units: us
    night: "Showers and thunderstorms are expected from 6 pm until 1 am. The low will be around 45°F with a west wind of 6 to 7 mph."
  - set: washington-dc-2026-02-06
    report: today
    units: us
    night: "There is a 45% chance of snow until 10 pm, mainly before 8 pm. A hard freeze follows with a low around 12°F under mostly cloudy skies. Northwest wind ranges from 1 to 22 mph."
  - set: washington-dc-2026-02-06
    report: tomorrow
    units: us
    headline: "Strong wind and bitter cold Saturday despite sunshine"
  - set: washington-dc-2026-02-06
    report: hourly
    units: metric
    outlook: "Snow is likely from 16:00 to 22:00, mainly until 18:00, with a 71% chance. Temperatures slip from 1°C at 16:00 to -1°C at 19:00 and -3°C at 03:00. West wind will be 2 to 24 km/h."
  - set: adelaide-2026-07-16
    report: hourly
    units: metric
    outlook: "The morning starts at 6°C at 08:00 and warms to 15°C by 11:00. The high is near 16°C at 14:00, easing to 8°C at 19:00. It stays dry, with light wind of 2 to 8 km/h."
  - set: bucharest-2026-01-16
    report: daily+5
    units: metric
    night: "Snow is expected from 20:00 to 23:00 and again from 02:00 to 06:00. A hard freeze brings a low around -3°C."
  - set: lumberton-nj-2025-12-18
    report: today
    units: metric
    night: "Drizzle is likely after 22:00, mainly from 04:00 to 06:00, with a 95% chance and 2.2 mm of rainfall. Southeast wind of 8 to 34 km/h will bring strong gusts to 70 km/h. Cloudy, with a low around 7°C."
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: us
    day: "Rain is likely from 6 am until 3 pm, mainly before 11 am, with a 98% chance and 0.83 in of rainfall. Southwest wind 9 to 25 mph, with damaging gusts to 51 mph. Cloudy, with a high near 58°F."
    headline: "Rain and gusts to 51 mph Friday, freeze Friday night"
  - set: melbourne-2025-10-25
    report: tomorrow
    units: metric
    day: "Precipitation is likely throughout Sunday, mainly from 15:00 to 18:00, with a 93% chance and 10.2 mm of rainfall. The high will be near 23°C, with wind 7 to 21 km/h and gusts to 45 km/h."
  - set: munich-2026-02-07
    report: hourly
    units: metric
    outlook: "Temperatures ease from a high near 9°C at 16:00 to 6°C at 19:00. They then hold at 5°C from 22:00 through 03:00, with wind of 1 to 5 km/h."
  - set: new-york-2026-02-06
    report: daily+5
    units: us
    day: "Snow falls from 6 am to 7 am, followed by drizzle from 1 pm to 4 pm. Fog is expected from 10 am to 2 pm. The high will be near 34°F."
  - set: new-york-2026-02-06
    report: daily+4
    units: us
    night: "Freezing rain is expected from 5 am to 6 am, with 0.02 in of rainfall and a risk of ice. Mostly cloudy, with a hard freeze and a low around 22°F."
  - set: toronto-2026-03-05
    report: tomorrow
    units: metric
    night: "Heavy rain is possible from 20:00, mainly 00:00 to 02:00, with a 52% chance and 38.3 mm of rainfall. Fog and frost are also expected, with a low around 2°C."
    headline: "Fog Friday afternoon, then heavy rain possible overnight"
  - set: toronto-2026-03-05
    report: daily+5
    units: metric
    night: "Freezing rain is likely, mainly from 02:00 to 06:00, with a 71% chance and 1.5 mm of rainfall, so expect ice. The low will be around -2°C, with northeast wind 9 to 19 km/h and gusts to 42 km/h."
  - set: toronto-2026-03-05
    report: daily+2
    units: metric
    day: "Strong southwest wind of 15 to 31 km/h gusts to 69 km/h on Saturday. Rain has a 55% chance, mainly after 13:00, totaling 4 mm. Cloudy and mild, with a high near 18°C."
  - set: atqasuk-ak-2026-06-02
    report: hourly
    units: us
    outlook: "We start just above freezing at 33°F, then creep into the low 40s by mid-afternoon. Sun and clouds share the sky, and there's barely a breeze."
  - set: atqasuk-ak-2026-06-02
    report: daily+4
    units: us
    day: "Saturday looks gray and raw, with on-and-off snow showers a possibility and the thermometer stuck near 33."
    night: "Snow chances tick up to nearly 50% after 10 p.m. as readings slide into the mid 20s."
  - set: atqasuk-ak-2026-06-02
    report: daily+2
    units: metric
    day: "Even with some sun, Thursday won't get above about -1°C. A westerly breeze of up to 15 km/h adds to the chill."
  - set: billings-mt-2024-03-04
    report: today
    units: us
    night: "A stray snow shower can't be ruled out tonight, but most places will just be cloudy and cold, bottoming out around 21 degrees."
  - set: billings-mt-2024-03-04
    report: daily+5
    units: us
    headline: "Sunny Saturday: mid 50s by day, near freezing by night"
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: us
    day: "A Tornado Watch is in effect until 9 PM, so keep an eye on the sky. Storms could fire any time after 3, and south winds will be gusting close to 40 mph."
    night: "The worst of the storms should be over by 10 pm. After that it turns quieter and much cooler, with lows in the lower 50s."
    headline: "Tornado Watch: storms this evening, cooler overnight"
  - set: cedar-rapids-ia-2024-05-21
    report: hourly
    units: us
    outlook: "Warm and windy this afternoon, peaking in the mid-80s. Thunderstorms become likely around dinnertime and wind down by 10 pm, leaving a bit under half an inch of rain. By 11 pm it's down to 61°F."
  - set: cedar-rapids-ia-2024-05-21
    report: tomorrow
    units: us
    day: "No umbrella needed Wednesday: wall-to-wall sunshine and a comfortable 75°F, though the west wind could gust past 20 mph at times."
    night: "Stars will be out, winds go light, and we'll wake up to about 52°F on Thursday morning."
  - set: cedar-rapids-ia-2024-05-21
    report: daily+2
    units: us
    night: "The evening is dry and mostly clear, but there's roughly a one-in-three chance of a thunderstorm toward daybreak. Low: 59°F."
  - set: cedar-rapids-ia-2024-05-21
    report: daily+3
    units: metric
    day: "Have a backup plan for Friday afternoon, when thunderstorms are more likely than not. It'll be warm, topping out at 28 degrees."
  - set: dayton-mn-2026-07-20
    report: today
    units: us
    day: "A Heat Advisory runs from noon to 6 p.m. as temperatures soar into the 90s under full sun. Drink plenty of water, and expect smoke to drift in later this afternoon."
  - set: dayton-mn-2026-07-20
    report: tomorrow
    units: us
    day: "Tuesday is noticeably cooler at 79°F, with lots of sun and a brisk 15-20 mph wind out of the northwest."
    headline: "Sunny, breezy and cooler Tuesday; high 79, low 57"
  - set: guam-2026-05-15
    report: today
    units: us
    day: "Another warm one, with highs in the upper 80s and more sun than cloud. Rain chances are low, under 20%, and the trade winds blow at 10–13 mph."
  - set: guam-2026-05-15
    report: daily+4
    units: metric
    day: "It'll feel more like 38°C on Tuesday even though the actual high is 31°C. A few thunderstorms could pop up, dropping around 7 mm."
  - set: guam-2026-05-15
    report: daily+3
    units: us
    night: "Muggy and mostly cloudy, with temperatures no lower than the upper 70s. A passing shower is possible (about 20%)."
  - set: hoboken-nj-2026-03-04
    report: today
    units: us
    night: "Most of the night is dry, but rain may sneak in around 4 a.m. Temperatures settle in the mid 30s with almost no wind."
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: metric
    day: "Thursday is a washout. Expect steady rain, about 11 mm in all, and a chilly top temperature of 6°C."
    night: "There's no let-up after dark: rain is all but certain, adding 10 to 15 mm, and it drops to 2°C."
    headline: "Soaking rain Thursday, only 6°C"
  - set: hoboken-nj-2026-03-04
    report: hourly
    units: us
    outlook: "Apart from a small chance of rain in the next hour, it should stay dry. Clouds hang on as temperatures drift from 48°F now to 42°F by 9 pm and about 40°F after midnight."
  - set: hoboken-nj-2026-03-04
    report: daily+2
    units: us
    day: "Friday starts wet, but the rain tapers off by early afternoon. Don't count on any sun, and highs will only manage the low 40s."
  - set: hoboken-nj-2026-03-04
    report: daily+3
    units: us
    headline: "Gray Saturday gives way to evening thunderstorms"
  - set: hoboken-nj-2026-03-04
    report: daily+4
    units: metric
    day: "Any leftover showers on Sunday morning should be gone by 2 pm, with sunny breaks lifting temperatures to 16°C."
  - set: hoboken-nj-2026-03-04
    report: daily+6
    units: us
    day: "A taste of spring on Tuesday, with plenty of sunshine and an afternoon high of 67. Rain holds off until after dark."
  - set: honolulu-hi-2024-03-14
    report: today
    units: us
    day: "A few morning showers are possible, then it's a dry, mostly sunny afternoon at around 78°F. Northerly winds gust to about 20 mph."
    night: "Rain-free and pleasant tonight, with few clouds and a low of 68°F."
  - set: honolulu-hi-2024-03-14
    report: tomorrow
    units: metric
    headline: "Beach weather Friday: mostly sunny, 25°C"
  - set: honolulu-hi-2024-03-14
    report: daily+6
    units: us
    day: "Hold on to your hat Wednesday, as northeast winds of around 20 mph gust over 30. Highs reach the low 70s, with the best chance of a shower before lunchtime."
  - set: lumberton-nj-2025-12-19
    report: today
    units: us
    day: "Grab a raincoat this morning; the rain should move out by about 4 pm. It's mild at 60°F, but secure loose objects because gusts could hit 40 mph."
    night: "Skies clear and temperatures plunge to 25°F, so puddles left by today's rain may freeze. Gusts could still reach 45 mph."
    headline: "From 60°F and rainy today to 25°F tonight"
  - set: lumberton-nj-2025-12-19
    report: hourly
    units: us
    outlook: "The morning is wet and mild, in the upper 50s. Rain eases after noon and colder air pours in on gusty west winds, taking us down to the mid 30s by 7 pm."
  - set: lumberton-nj-2025-12-19
    report: tomorrow
    units: metric
    day: "Bright but cold on Saturday, with a maximum of 4°C and no rain or snow in sight. There are no weather alerts in effect."
  - set: lumberton-nj-2025-12-19
    report: daily+3
    units: us
    night: "Clouds thicken Monday night, and a few flakes are possible after 1 am. Lows will be in the middle 20s."
  - set: lumberton-nj-2025-12-19
    report: daily+6
    units: us
    day: "Watch for slick spots Thursday, as there's a 30 percent chance of freezing rain or plain rain. Temperatures eventually recover to near 50."
  - set: minneapolis-mn-2024-01-12
    report: today
    units: us
    day: "Snow keeps falling through the evening commute, and gusts near 30 mph will blow it around. A Winter Weather Advisory remains in effect until 6 am Saturday."
    night: "Plan on shoveling: another 2 to 3 inches pile up by morning. The low is 10°F, but it will feel like 4 below zero."
    headline: "Snowy, blustery night ahead with 2-3 inches"
  - set: minneapolis-mn-2024-01-12
    report: tomorrow
    units: metric
    day: "More light snow is on the way Saturday, adding a centimetre or two. It gets no warmer than minus 12, and the wind makes that feel like minus 25."
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: us
    outlook: "Snow won't let up through 3 am, with around two inches expected. Temperatures hover in the teens while wind chills dip below zero."
  - set: minneapolis-mn-2024-01-12
    report: daily+2
    units: us
    day: "Sunday is dry but brutally cold, with highs barely above zero. Frostbite can set in within 30 minutes with wind chills near 25 below."
    night: "The mercury sinks to 8 below zero under mostly cloudy skies. West winds of 10 to 14 mph keep wind chills around -25°F."
  - set: minneapolis-mn-2024-01-12
    report: daily+4
    units: metric
    headline: "Deep freeze Tuesday: −16°C, feeling like −32°C"
  - set: minneapolis-mn-2024-01-12
    report: daily+5
    units: us
    night: "Lows near zero Wednesday night, with wind chills in the teens below zero. No new snow is expected."
  - set: new-york-ny-2026-01-20
    report: today
    units: us
    day: "Don't let the sunshine fool you. It's only going to reach 22°F this afternoon, and a stiff west wind near 17 mph will make it feel colder."
  - set: new-york-ny-2026-01-20
    report: tomorrow
    units: metric
    day: "Wednesday finally climbs above freezing, reaching 3°C with a good deal of sun."
  - set: new-york-ny-2026-01-20
    report: hourly
    units: us
    outlook: "Little changes over the next 12 hours: mostly clear, dry and cold, with temperatures between 19 and 22°F. Winds stay westerly at 12 to 18 mph."
  - set: new-york-ny-2026-01-20
    report: daily+3
    units: us
    headline: "Friday stays below freezing, then teens at night"
  - set: new-york-ny-2026-01-20
    report: daily+5
    units: us
    day: "It's a little better than a coin flip for snow on Sunday, at 55%. Either way it will be frigid, with a high of only 20°F."
  - set: norton-ma-2026-07-15
    report: today
    units: us
    day: "Smoke is hanging over the area and an Air Quality Alert is in place, so take it easy outdoors. It's 87°F at the warmest, with hazy sunshine."
  - set: norton-ma-2026-07-15
    report: tomorrow
    units: metric
    day: "Thursday will be a hot one at 32°C, with sunshine dimmed by smoke from late morning on. Gusts may approach 37 km/h."
  - set: norton-ma-2026-07-15
    report: daily+3
    units: us
    day: "Get outdoor chores done Saturday morning while it's dry. Scattered storms are possible from noon, especially after 3 pm, with highs in the low to mid 80s."
    night: "A stormy night is on tap, with about half an inch of rain and a 9 in 10 chance of getting wet. It stays mild, in the mid 60s at the coolest."
  - set: norton-ma-2026-07-15
    report: daily+4
    units: metric
    night: "The storms are gone by Sunday night, leaving mostly clear skies and a comfortable 16°C."
  - set: tuscaloosa-al-2024-02-23
    report: today
    units: us
    day: "Not a cloud to worry about this afternoon, with temperatures just shy of 70. Northwest winds 10-14 mph, occasionally gusting to 21."
  - set: tuscaloosa-al-2024-02-23
    report: tomorrow
    units: metric
    night: "Cover tender plants, because clear skies and light winds will let it fall to 2°C by dawn, cold enough for frost."
  - set: tuscaloosa-al-2024-02-23
    report: daily+5
    units: us
    headline: "Low 70s Wednesday with afternoon storms possible, 40s at night"
  - set: vancouver-wa-2026-03-05
    report: today
    units: us
    day: "Showers are a good bet today (75%), with a high of 50°F and hardly any wind."
  - set: vancouver-wa-2026-03-05
    report: tomorrow
    units: metric
    headline: "Wet Friday, with a high of 10°C and a low of 8°C"
  - set: vancouver-wa-2026-03-05
    report: daily+5
    units: metric
    day: "A cold mix of rain and snow is likely on Tuesday. Temperatures struggle to 9°C."
    night: "It changes to all rain on Tuesday night, with the chance slipping to 57% and a minimum of 2°C."
  - set: washington-dc-2023-01-01
    report: today
    units: us
    day: "A mild Sunday afternoon is in store, with ample sun and highs in the mid-60s. Winds are light, 6 mph at most."
  - set: washington-dc-2026-02-06
    report: today
    units: us
    day: "Light snow is likely for the drive home, with temperatures a couple of degrees above freezing at best."
    night: "Any snow ends by 10 pm. Then northwest winds pick up to around 22 mph and temperatures tumble to 12°F by daybreak."
  - set: washington-dc-2026-02-06
    report: tomorrow
    units: us
    day: "Sunny skies won't help much Saturday, as northwest winds howl at 23 to 30 mph and highs stay in the teens."
  - set: washington-dc-2026-02-06
    report: daily+5
    units: metric
    day: "Rain is a 50-50 proposition on Wednesday. Highs near 8°C, winds under 15 km/h."
  - set: adelaide-2026-07-16
    report: today
    units: metric
    day: "After a chilly start, it warms to 16°C with no rain on the way and only the lightest of winds."
  - set: bucharest-2026-01-16
    report: tomorrow
    units: metric
    day: "Sunny yet sub-zero all day Saturday, peaking at -2°C."
  - set: lumberton-nj-2025-12-18
    report: hourly
    units: us
    outlook: "Unusually, it gets warmer overnight, from 44°F at 7 pm to 57°F by 6 am. Rain moves in around 10 pm and is most likely after 4 am, when gusts may reach 45 mph."
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: us
    day: "The morning commute will be soaked, with over three quarters of an inch of rain before it ends around 3 pm. Gusts topping 50 mph could bring down branches."
  - set: melbourne-2025-10-25
    report: today
    units: metric
    night: "A wet night is ahead, especially between midnight and 5am, with about 5 mm expected. Overnight low 13°C."
  - set: melbourne-2025-10-25
    report: daily+2
    units: metric
    day: "Monday is cool and blustery, with a top of 13°C and gusts nearing 60 km/h. Mostly dry, bar a slight chance of an early shower."
  - set: new-york-2026-02-06
    report: daily+2
    units: us
    headline: "Frigid Sunday: 16°F by day, 1 below at night"
  - set: toronto-2026-03-05
    report: daily+2
    units: metric
    night: "Some drizzle may linger until about 9 pm, but wind is the bigger story, with gusts as high as 70 km/h. Temperatures fall sharply to 2°C."
  - set: toronto-2026-03-05
    report: daily+5
    units: metric
    night: "Roads could turn icy, with freezing rain becoming likely in the small hours. Temperatures dip to two below zero."
  - set: toronto-2026-03-05
    report: daily+4
    units: metric
    day: "Monday stays dry despite plenty of cloud. It's mild at 15°C, though southwesterly gusts of 60 to 70 km/h will be hard to ignore."
