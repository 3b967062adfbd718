# How life bears on a visit. Every figure here is assumed, not fitted. Effects on a choice are in log-odds.

# How readily a half hour brings a visit, by what the person is doing. Other activities bring none.
visits_during: {leisure: 1.0, meal: 0.6, other: 0.3, housework: 0.25, personal care: 0.15, study: 0.15, work: 0.08}
visits_in_weather: {rain: 1.3, snow: 1.4, cold: 1.15, hot: 1.1}
visits_before_a_festival: 1.2
visits_away_from_home: 0.6

# The chances of each goal, in a short break and with time to spare.
goals:
  short: {pass_time: 6, unwind: 2, discover: 1, find_genre: 1}
  long: {pass_time: 1, unwind: 4, discover: 2, find_genre: 2}
budgets: [0, 0, 5, 5, 10, 20, 60]  # in the catalogue's currency; 0 allows only what is free

too_long: -2.5  # reached by an item twice as long as the time left
over_budget: -4.0
day_off: 0.3
late_night: -0.3
places: {home: 0.2, work: -0.7, school: -0.6, transit: -0.4}
elsewhere: -0.3
wanted_genre: 1.2
other_genre: -0.8
discovery: 0.3  # for each step by which an item is less known than usual
light_genres: [comedy, animation, children, "children's", musical, romance, casual]
heavy_genres: [horror, war, thriller, crime, documentary, film-noir]
# The pull of light genres, and equally the push of heavy ones.
lightness: {stressed: 0.7, low: 0.5, tired: 0.4, unwind: 0.3}
stars_by_mood: {cheerful: 0.15, stressed: -0.15, low: -0.2}
fatigue_by_mood: {tired: 0.3, stressed: 0.15, low: 0.1}
