# Model-written and model-labelled, without sight of the checker, its tests or the first corpus.
correct:
  - set: adelaide-2026-07-16
    report: hourly
    units: us
    outlook: "A chilly 43°F start gives way to a quick warm-up, reaching 58°F by 11 am and peaking near 61°F. It stays dry with very little wind, and you'll be back in the upper 40s by 7 pm."
  - set: adelaide-2026-07-16
    report: today
    units: us
    headline: "Dry and calm in Adelaide, high of 61°F"
  - set: adelaide-2026-07-16
    report: tomorrow
    units: us
    night: "Friday night cools into the lower 40s. Winds are light and no rain is expected."
  - set: atqasuk-ak-2026-06-02
    report: daily+6
    units: us
    day: "Monday stays below freezing, topping out at 30°F under mostly cloudy skies. There is about a one-in-three chance of snow showers."
  - set: atqasuk-ak-2026-06-02
    report: tomorrow
    units: us
    day: "Gray skies hang over Atqasuk, with a slight chance of rain or snow showers after 1 pm. The high is just 35°F, and west winds of 6 to 8 mph may gust to 17."
  - set: billings-mt-2024-03-04
    report: daily+5
    units: us
    day: "Saturday looks sunny, with highs in the mid 50s and a southwest breeze of 10 to 14 mph."
  - set: billings-mt-2024-03-04
    report: today
    units: us
    night: "A stray snow shower is possible tonight (20%), but most of us will just see clouds. Bundle up for a low around 21°F."
  - set: billings-mt-2024-03-04
    report: tomorrow
    units: us
    headline: "Chance of snow Tuesday; highs in the low 40s"
  - set: bucharest-2026-01-16
    report: hourly
    units: us
    outlook: "Mostly clear and well below freezing, with temperatures easing from 23°F at 10 pm to 19°F around 7 am. The air is nearly still."
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: us
    headline: "Tornado Watch until 9 pm as storms approach"
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: us
    day: "Warm and windy this afternoon, with a high of 85°F and south winds gusting to 38 mph. Thunderstorms may develop after 3 pm. Tornado and flood watches are in effect until 9 pm, so have a way to receive warnings."
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: us
    night: "Showers and storms are likely this evening before winding down around 10 pm. The rest of the night is dry as temperatures tumble to 52°F."
  - set: cedar-rapids-ia-2024-05-21
    report: tomorrow
    units: us
    day: "Wednesday is a beauty: wall-to-wall sunshine, a high of 75°F and no need for an umbrella. West winds run 9 to 14 mph."
  - set: cedar-rapids-ia-2024-05-21
    report: daily+2
    units: us
    night: "The evening is dry and mostly clear, but a thunderstorm could roll through after 1 am. Rainfall should be under a tenth of an inch, with a low near 59°F."
  - set: dayton-mn-2026-07-20
    report: today
    units: us
    day: "A Heat Advisory runs from noon to 6 pm as sunshine pushes temperatures to 93°F. Smoke drifts in after 3 pm on west winds of 15 to 20 mph. Drink plenty of water."
  - set: dayton-mn-2026-07-20
    report: today
    units: us
    night: "Smoke lingers until about 1 am. It stays breezy and dry, with a low of 67°F."
  - set: dayton-mn-2026-07-20
    report: tomorrow
    units: us
    headline: "Sunny, breezy Tuesday with a high just shy of 80"
  - set: guam-2026-05-15
    report: hourly
    units: us
    outlook: "An isolated shower is possible, mainly before 6 am, though amounts will be light. Temperatures rise from the mid 70s to 88°F by early afternoon, with east winds of 9 to 13 mph."
  - set: guam-2026-05-15
    report: tomorrow
    units: us
    day: "Mostly sunny and hot. The thermometer will read 88°F, but it will feel more like 100°F. Shower chances are only 15%."
  - set: hoboken-nj-2026-03-04
    report: hourly
    units: us
    outlook: "After a small chance of rain through 4 pm, it stays mostly cloudy and calm. Temperatures slide from 48°F to 41°F by midnight."
  - set: hoboken-nj-2026-03-04
    report: today
    units: us
    night: "Most of the night is dry, though rain may arrive around 4 am (51% chance). Low near 36°F."
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: us
    day: "Don't count on any sunshine Thursday. Rain is nearly certain, especially between 7 am and 4 pm, with a little under half an inch expected and a raw high of 43°F."
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: us
    night: "The rain keeps coming, adding another half inch overnight. Northeast winds of 8 to 10 mph gust to 18 mph as temperatures dip to the mid 30s."
  - set: hoboken-nj-2026-03-04
    report: tomorrow
    units: us
    headline: "A soaking Thursday, with close to an inch of rain by Friday morning"
  - set: honolulu-hi-2024-03-14
    report: today
    units: us
    day: "A few morning showers are possible, then the afternoon turns dry. Mostly sunny overall, with a high of 78°F and north winds of 10–15 mph."
  - set: honolulu-hi-2024-03-14
    report: tomorrow
    units: us
    night: "Mostly clear and comfortable, with lows in the upper 60s and northeast trades around 10 mph. No alerts are in effect."
  - set: lumberton-nj-2025-12-18
    report: hourly
    units: us
    outlook: "Temperatures actually rise overnight, from 44°F at 7 pm to 57°F by 6 am. Rain develops around 10 pm and is most likely after 4 am, while gusts reach 45 mph."
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: us
    day: "A wet, windy morning, with rain tapering off by 3 pm after dropping about 0.8 inches. Secure loose objects, as gusts could top 50 mph. High near 58°F."
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: us
    night: "With the rain gone, skies turn mostly clear and temperatures drop to the freezing mark. West winds still gust as high as 38 mph."
  - set: lumberton-nj-2025-12-19
    report: daily+3
    units: us
    headline: "Cold sunshine Monday, slight chance of snow late at night"
  - set: lumberton-nj-2025-12-19
    report: daily+5
    units: us
    night: "Watch for icy spots: there's a 22% chance of freezing rain after 1 am, with a low of 29°F."
  - set: melbourne-2025-10-25
    report: hourly
    units: us
    outlook: "Wet weather is very likely, especially from midnight to 5 am, with around a quarter of an inch in total. Temperatures hold steady at 56°F before reaching 61°F by 9 am."
  - set: minneapolis-mn-2024-01-12
    report: daily+4
    units: us
    day: "Bitterly cold despite some sun, with a high of only 4°F. West winds near 15 mph drive wind chills down to 26 below zero."
  - set: minneapolis-mn-2024-01-12
    report: daily+4
    units: us
    night: "Temperatures sink to 3 below under partly cloudy skies, and it will feel like -18°F."
  - set: minneapolis-mn-2024-01-12
    report: today
    units: us
    night: "Snow continues all night, with 2 to 3 inches of new accumulation and a low of 10°F. The Winter Weather Advisory lasts until 6 am Saturday."
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: us
    outlook: "Steady snow adds about 2 inches through 3 am, with blowing snow early on. Temperatures stay in the teens, but north winds gusting near 30 mph make it feel as cold as -4°F."
  - set: munich-2026-02-07
    report: hourly
    units: us
    outlook: "Munich cools from 47°F at 4 pm to 40°F by 10 pm, then levels off. There is hardly any wind. Precipitation data is unavailable."
  - set: new-york-2026-02-06
    report: tomorrow
    units: us
    night: "A frigid night, with the low plunging to -7°F and winds of 11 to 16 mph. Skies are partly cloudy and no snow is expected."
  - set: new-york-ny-2026-01-20
    report: daily+5
    units: us
    day: "Snow is a bit better than a coin flip on Sunday, at 55%. Highs struggle to reach 20°F with a 14 mph north wind."
  - set: new-york-ny-2026-01-20
    report: hourly
    units: us
    headline: "Clear and cold, hovering around 20°F"
  - set: norton-ma-2026-07-15
    report: today
    units: us
    day: "Smoke filters the sun late this afternoon, and an Air Quality Alert is in effect. The high is 87°F; sensitive groups should limit time outside."
  - set: norton-ma-2026-07-15
    report: today
    units: us
    night: "Smoke thins to haze around 8 pm, leaving a mostly clear night with lows in the mid 60s."
  - set: toronto-2026-03-05
    report: tomorrow
    units: us
    night: "Foggy, with a 52% chance of rain from 8 pm onward. It could be heavy, totalling about an inch and a half, while temperatures stay near 36°F."
  - set: toronto-2026-03-05
    report: daily+3
    units: us
    day: "More sun than clouds on Sunday, and a high of 53°F. Westerly winds of 5 to 12 mph occasionally gust to 24 mph."
  - set: tuscaloosa-al-2024-02-23
    report: daily+5
    units: us
    day: "Scattered showers and thunderstorms are possible Wednesday, with the best chance in the afternoon. It won't be a washout, with roughly a tenth of an inch expected. Highs in the lower 70s."
  - set: tuscaloosa-al-2024-02-23
    report: tomorrow
    units: us
    night: "Clear skies and light north winds let temperatures fall to 35°F by Sunday morning. Cover tender plants in case of frost."
  - set: tuscaloosa-al-2024-02-23
    report: today
    units: us
    headline: "Sunny and near 70 today, mid 40s tonight"
  - set: vancouver-wa-2026-03-05
    report: tomorrow
    units: us
    day: "Grab the raincoat, because Friday has a 90% chance of rain. High 50°F, south wind around 6 mph."
  - set: washington-dc-2023-01-01
    report: daily+3
    units: us
    night: "Showers and thunderstorms come to an end by 1 am. After a daytime high of 67°F, temperatures fall to 45°F."
  - set: washington-dc-2026-02-06
    report: hourly
    units: us
    outlook: "Snow is likely late this afternoon and should be over by 10 pm. Temperatures slip from 34°F to below freezing by 7 pm and reach 27°F by 3 am."
  - set: adelaide-2026-07-16
    report: tomorrow
    units: metric
    day: "Friday will be dry with light winds and a top of 16°C."
  - set: adelaide-2026-07-16
    report: tomorrow
    units: metric
    headline: "Dry Friday, from 16° by day to 6° overnight"
  - set: atqasuk-ak-2026-06-02
    report: daily+3
    units: metric
    night: "Cloudy with a 40% chance of snow or rain showers, most likely towards dawn. A hard freeze is expected as the temperature drops to -3°C."
  - set: atqasuk-ak-2026-06-02
    report: daily+6
    units: metric
    day: "Even the afternoon stays just below zero, with a high of −1°C. Snow showers are possible at any time, and northeast winds are light at 7–9 km/h."
  - set: atqasuk-ak-2026-06-02
    report: today
    units: metric
    day: "A mix of sun and cloud for the rest of today, reaching 6°C. Nothing wet is expected. Alert information could not be retrieved."
  - set: atqasuk-ak-2026-06-02
    report: tomorrow
    units: metric
    night: "Any rain or snow showers die out by 22:00. It remains mostly cloudy, falling to minus 5 with northwest gusts up to 28 km/h."
  - set: bucharest-2026-01-16
    report: hourly
    units: metric
    outlook: "Temperatures hold between -7°C and -5°C through 10:00 under mostly clear skies. Winds barely register, at 3 to 5 km/h."
  - set: bucharest-2026-01-16
    report: tomorrow
    units: metric
    headline: "Sunny but sub-zero Saturday in Bucharest"
  - set: bucharest-2026-01-16
    report: tomorrow
    units: metric
    night: "A hard frost sets in, with a minimum of -9°C. Northeasterly winds are mostly light but may gust to 33 km/h."
  - set: cedar-rapids-ia-2024-05-21
    report: hourly
    units: metric
    outlook: "Thunderstorms become likely between 18:00 and 22:00, bringing around 10 mm of rain and gusts near 60 km/h. Temperatures fall sharply from 28°C at 17:00 to 16°C by 23:00. A Tornado Watch and a Flood Watch both expire at 21:00."
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: metric
    day: "Partly sunny and 29°C, with a strong southerly wind of 31 to 41 km/h. Storm chances climb to 47% by late afternoon."
  - set: cedar-rapids-ia-2024-05-21
    report: today
    units: metric
    headline: "Windy and warm, with evening thunderstorms likely"
  - set: dayton-mn-2026-07-20
    report: hourly
    units: metric
    outlook: "The heat builds quickly, from 29°C at 11:00 to a peak of 34°C, and it is still 31°C at 20:00. Expect smoke from mid-afternoon but no rain."
  - set: dayton-mn-2026-07-20
    report: today
    units: metric
    headline: "Heat Advisory: 34°C with afternoon smoke"
  - set: dayton-mn-2026-07-20
    report: tomorrow
    units: metric
    day: "Monday's Heat Advisory will have expired, and Tuesday brings a pleasant 26°C with lots of sun. Northwest winds are brisk at 24 to 32 km/h."
  - set: dayton-mn-2026-07-20
    report: tomorrow
    units: metric
    night: "A few clouds, no rain and a good night to open the windows, with a low of 14°C."
  - set: guam-2026-05-15
    report: hourly
    units: metric
    outlook: "Temperatures bottom out at 24°C around 05:00, then climb to 31°C by 13:00. Showers are unlikely (19%), and easterly winds hold at 15 to 20 km/h."
  - set: guam-2026-05-15
    report: tomorrow
    units: metric
    day: "Saturday's high of 31°C will feel like 38°C, so seek shade when you can. Any shower would leave less than 1 mm."
  - set: guam-2026-05-15
    report: tomorrow
    units: metric
    night: "A warm night that gets no cooler than 25°C. Partly cloudy, with a small chance of a passing shower."
  - set: hoboken-nj-2026-03-04
    report: today
    units: metric
    night: "Mostly cloudy, cooling to 2°C. There's a 50-50 chance of rain just before dawn, amounting to about 2 mm."
  - set: hoboken-nj-2026-03-04
    report: today
    units: metric
    day: "A little rain is possible before 16:00; otherwise, expect some breaks of sun and a high of 9°C."
  - set: honolulu-hi-2024-03-14
    report: daily+6
    units: metric
    day: "Breezy northeast trades of 28 to 35 km/h gust to 50 km/h on Wednesday. Showers are possible, chiefly in the morning, with a high of 23°C."
  - set: honolulu-hi-2024-03-14
    report: hourly
    units: metric
    outlook: "Scattered showers may pass through until midday. It warms from 22°C to 26°C, with plenty of sun once it's up. There are no active alerts."
  - set: lumberton-nj-2025-12-18
    report: hourly
    units: metric
    headline: "Rain and gusts over 70 km/h as temperatures rise overnight"
  - set: lumberton-nj-2025-12-18
    report: today
    units: metric
    night: "Drizzle sets in from about 22:00 and is almost certain by 04:00. The low is 7°C, and southeast winds strengthen to 34 km/h with gusts of 70 km/h."
  - set: lumberton-nj-2025-12-18
    report: tomorrow
    units: metric
    day: "Around 21 mm of rain falls on Friday, with the highest chances before 11:00. It is mild at 15°C but very blustery, with gusts of about 80 km/h."
  - set: lumberton-nj-2025-12-19
    report: daily+5
    units: metric
    headline: "Mostly sunny Wednesday, then a risk of freezing rain overnight"
  - set: lumberton-nj-2025-12-19
    report: today
    units: metric
    day: "Rain this morning eases during the afternoon and ends by 16:00. Highs reach 16°C, with west winds of 24-40 km/h gusting to 64."
  - set: lumberton-nj-2025-12-19
    report: today
    units: metric
    night: "Much colder tonight, with a low of -4°C, some 20 degrees below today's high. Dry and mostly clear, but gusts could hit 72 km/h."
  - set: lumberton-nj-2025-12-19
    report: tomorrow
    units: metric
    day: "You'll want both sunglasses and a coat on Saturday: it's bright, but only 4°C at best."
  - set: melbourne-2025-10-25
    report: daily+4
    units: metric
    day: "Wednesday should be rain-free, with a maximum of 18 degrees. Winds stay at or below 15 km/h, apart from the odd gust to 32 km/h."
  - set: melbourne-2025-10-25
    report: daily+4
    units: metric
    night: "Dry overnight, easing to ten degrees."
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: metric
    outlook: "Snow falls throughout, leaving 5 to 6 cm by 03:00. Temperatures sit near -9°C this evening, with wind chills as low as -20°C. Travel with care while the Winter Weather Advisory is in effect."
  - set: minneapolis-mn-2024-01-12
    report: hourly
    units: metric
    headline: "Snow, wind and a -20°C wind chill"
  - set: munich-2026-02-07
    report: daily+2
    units: metric
    night: "Temperatures dip just below freezing, to -1°C, with a faint southeasterly breeze."
  - set: munich-2026-02-07
    report: daily+3
    units: metric
    day: "Tuesday reaches 7°C with light easterly winds. The forecast does not say whether it will rain."
  - set: munich-2026-02-07
    report: today
    units: metric
    headline: "Calm evening in Munich, down to 3°C tonight"
  - set: new-york-2026-01-19
    report: hourly
    units: metric
    outlook: "It's -1°C at midnight and gets colder from there, reaching a low of -5°C in the morning. Mostly cloudy but dry, with west winds up to 21 km/h."
  - set: new-york-2026-02-06
    report: tomorrow
    units: metric
    night: "Dangerous cold arrives as temperatures plummet to -21°C. Winds of 18 to 26 km/h add to the bite."
  - set: new-york-ny-2026-01-20
    report: daily+5
    units: metric
    night: "Snow remains possible Sunday night (53%), especially early in the evening. Low: -9°C. Wind: north at 23 km/h."
  - set: new-york-ny-2026-01-20
    report: today
    units: metric
    day: "Don't let the sunshine fool you: the high is only -6°C, and a west wind blows at close to 30 km/h."
  - set: norton-ma-2026-07-15
    report: hourly
    units: metric
    outlook: "Smoke hangs around until 20:00, followed by a couple of hours of haze. It cools from 30°C to 23°C by 22:00 and 19°C by 03:00, with no rain or storms."
  - set: toronto-2026-03-05
    report: daily+2
    units: metric
    day: "Overcast and mild at 18°C, with a 55% chance of rain, mainly in the afternoon. About 4 mm is expected, and southwest gusts may approach 70 km/h."
  - set: toronto-2026-03-05
    report: daily+2
    units: metric
    night: "Patchy drizzle may linger until 21:00, then it's dry but cloudy. Temperatures drop to 2°C in a gusty west wind."
  - set: tuscaloosa-al-2024-02-23
    report: daily+5
    units: metric
    night: "Showers and a rumble of thunder remain possible overnight, with a 39% chance and roughly 4 mm of rain. Northerly winds bring temperatures down to 8°C."
  - set: tuscaloosa-al-2024-02-23
    report: tomorrow
    units: metric
    headline: "Sunny and 19°C Saturday before a frosty night"
  - set: vancouver-wa-2026-03-05
    report: daily+4
    units: metric
    night: "Rain and snow are likely Monday night as it cools to 2°C. West winds of 5 to 14 km/h."
  - set: vancouver-wa-2026-03-05
    report: today
    units: metric
    day: "Showers are a good bet today at 75%, and the odds rise to 91% tonight. The high is 10°C."
  - set: washington-dc-2023-01-01
    report: tomorrow
    units: metric
    day: "Sun and clouds share the sky on Monday, with a high of 15°C and next to no wind."
  - set: washington-dc-2026-02-06
    report: tomorrow
    units: metric
    day: "Sunny, windy and bitterly cold. Northwest winds of 37 to 48 km/h accompany a high of -7°C, ahead of an overnight low of -12°C."
