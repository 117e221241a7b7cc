"""Words for the slots and values of SGD's training services, where the corpus gives no span.

The patterns go to `Marker.first`, so the most telling comes first.
"""

from typing import TypeVar

_Cue = TypeVar("_Cue")


def _by_slot(cues: dict[str, _Cue]) -> dict[str, _Cue]:
    return {slot: cue for slots, cue in cues.items() for slot in slots.split()}


_WHEN = "what time|when"
_LEAVES = r"depart\w*|leav\w+|takes? off|taking off|origin\w*|start\w*|out of"
_ARRIVES = r"arriv\w+|land\w*|destination|end up|get (?:in|there)|(?:go|going|heading|headed|travel\w*) to"
_RETURNS = r"return\w*|inbound|back"
_SORT = "kind|type|sort|style"

ASKED: dict[str, tuple[str, ...]] = _by_slot(
    {
        "phone_number": (r"(?:(?:tele)?phone|contact) (?:number|no|info\w*|details)", "(?:tele)?phone|number|contact"),
        "address street_address venue_address address_of_location": (
            "(?:street )?address",
            "where",
            "location|located|situated",
        ),
        "price fare total_price price_per_night rent": ("how much", r"prices?|costs?|fares?|rate|charges?|rent"),
        "price_range": ("price range", "how (?:expensive|pricey|costly|much)", "prices?|pricing|cost"),
        "rating average_rating star_rating": (r"(?:star )?ratings?", "rated|stars", "how good"),
        "genre": ("genre", _SORT),
        "cuisine": ("cuisines?", f"(?:{_SORT})s? of food", "food"),
        "category subcategory": ("(?:sub-?)?category|genre", _SORT),
        "year": ("year", "when"),
        "city location": ("city",),
        "directed_by": ("director|directed|directs",),
        "time event_time": ("what time", "(?:start |starting )?time", "when"),
        "number_stops": ("stops|lay ?overs?|stopovers?",),
        "transfers": ("transfers",),
        "passengers": ("passengers",),
        "seating_class": ("(?:seating |cabin )?class",),
        "origin_airport": (f"(?:{_LEAVES}) airport", "airport"),
        "destination_airport": (f"(?:{_ARRIVES}) airport", "airport"),
        "from_station origin_station_name": (f"(?:{_LEAVES}) (?:bus )?station", "station|terminal"),
        "to_station destination_station_name": (f"(?:{_ARRIVES}) (?:bus )?station", "station|terminal"),
        "outbound_arrival_time inbound_arrival_time": ("arrival time", r"arriv\w+|lands?|landing", _WHEN),
        "outbound_departure_time inbound_departure_time": ("departure time", r"depart\w*|leaves?", _WHEN),
    }
)

# What the clause must hold, where two slots answer to the same words.
CLAUSES: dict[str, str] = _by_slot(
    {
        "origin_airport from_station origin_station_name": rf".*\b(?:{_LEAVES}|from)\b",
        "destination_airport to_station destination_station_name": rf".*\b(?:{_ARRIVES}|reach\w*|final)\b",
        "inbound_arrival_time inbound_departure_time": rf".*\b(?:{_RETURNS})\b",
        "outbound_arrival_time outbound_departure_time": rf"(?!.*\b(?:{_RETURNS})\b)",
    }
)

FLAGS: dict[str, tuple[str, ...]] = _by_slot(
    {
        "has_wifi": ("wi-? ?fi|internet",),
        "has_live_music": ("live (?:music|bands?|entertainment)", "band|music"),
        "serves_alcohol": ("alcohol(?:ic)?|liquor|booze|beer|wine|cocktails|drinks",),
        "has_laundry_service": ("laundry(?: services?)?", "wash(?:er|ing machine)?"),
        "pets_allowed pets_welcome": ("pet[- ]friendly", "pets?", "dogs?|cats?|animals"),
        "furnished": ("furnished|furniture|furnishings",),
        "is_unisex": ("uni-?sex",),
        "offers_cosmetic_services": ("cosmetics?(?: services?)?",),
        "refundable": ("refund(?:able|ed|s)?", "money back"),
        "is_redeye": ("red[- ]?eye", "overnight"),
        "subtitles": ("subtitle[sd]?",),
    }
)

# What follows a count, to tell it from the other numbers in the turn.
COUNTED: dict[str, str] = _by_slot(
    {
        "passengers travelers group_size number_of_adults": (
            "people|persons?|passengers?|tickets?|seats?|adults?|travell?ers?|individuals?|of us"
        ),
        "number_of_rooms": "(?:hotel )?rooms?",
        "number_of_beds": r"bed\w*",
        "number_of_baths": r"bath\w*",
        "star_rating": "stars?",
    }
)

# What a user calls a column when saying that it does not matter.
WAIVED: dict[str, str] = _by_slot(
    {
        "airlines": "airlines?|carrier",
        "seating_class": "(?:seating |ticket |cabin )?class",
        "genre": f"genres?|(?:{_SORT})s?",
        "artist": "artists?|singers?|who sings",
        "album": "albums?",
        "directed_by": "directors?|who direct(?:ed|s)",
        "theater_name": "theat(?:er|re)s?|cinemas?",
        "show_type": "(?:show )?types?",
        "date": "dates?|day",
        "price_range": "price(?: range)?|cost",
        "category subcategory": f"category|genre|(?:{_SORT})s?",
    }
)
INDIFFERENCE = (
    r"(?:do|does)(?:n'?t| not) (?:really )?(?:matter|care|mind)|not (?:important|picky)|no preference|whatever"
    r"|any (?:\w+ ){1,4}(?:is (?:fine|ok|okay|good)|works?|will (?:do|work|be fine))"
)

SYNONYMS = {
    "Music": "concerts?|musical",
    "Sports": "sport(?:ing)?|games?|match(?:es)?",
    "Compact": "small(?:er)?",
    "Standard": "intermediate|medium(?:[- ]sized?)?|mid[- ]?sized?",
    "Full-size": "full[- ]?sized?|larger?|spacious|big",
    "inexpensive": "cheap|budget|low[- ]cost",
    "moderate": "moderately|reasonabl[ey]|intermediate|average|mid[- ]range",
    "expensive": "pricey|(?<!very )costly|high[- ]end|upscale",
    "very expensive": "ultra high[- ]end|lavish|luxurious|very pricey",
}
