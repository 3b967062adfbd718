-- Snow needs a freezing day, and never falls in the countries whose cities all lie in the tropics.
select events.event_id, personas.city, events.weather, events.temperature
from events
join personas using (persona_id)
where (events.weather = 'snow' and events.temperature > 1)
    or (events.weather = 'snow' and personas.country in ('BGD', 'COL', 'ETH', 'IDN', 'KEN', 'NGA', 'PHL', 'THA'))
    or (events.weather = 'hot' and events.temperature < 30)
    or (events.weather = 'cold' and events.temperature > 10)
