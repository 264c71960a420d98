"""What the derived lexicon knows of English words."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Read as verbs when a label starts with their third person and does not name the target class.
VERBS = _set("""
    accept access acquire act activate address administer advise affect allow annotate apply approve arrive assess
    assign attack attend author be belong bind block border build buy call carry catalyze cause charge check cite coach
    collect compete comprise concern conflict connect consist constrain consume contain contribute control cool
    correspond cover create cross define deliver depart depend depict derive describe detect develop direct discuss
    distribute drain drive eat edit emit employ enable enclose encode enforce enter exclude execute expose express
    extend feature feed fill flow fly follow fund generate govern handle heat hold host implement import include
    influence inform inherit inhibit inspect interact intersect introduce invest invoke involve issue join know lack
    launch lead lease like link list live locate love maintain make manage manufacture match measure meet mention mentor
    meter migrate mitigate modify monitor need observe occupy occur operate originate overlap oversee own participate
    perform play power precede prefer prescribe prevent process produce promote protect provide publish reach read
    realize receive recommend refer reference regulate relate rely replace report represent require reside resolve
    review run satisfy secure sell send serve share ship speak specialise specialize specify sponsor store study
    subscribe substitute succeed supersede supervise supply support surround take target teach test touch track train
    translate transport treat trigger use validate verify visit watch work write
""")
# Participles that take "to" or "with" where a label leaves it out.
LINKING = {"related": "to", "connected": "to", "linked": "to", "married": "to", "associated": "with", "adjacent": "to"}
LINKING |= {"compatible": "with", "similar": "to", "equivalent": "to", "affiliated": "with"}
IRREGULAR_PARTICIPLES = _set("""
    born bought built drawn driven fed found given held kept known led made paid run seen sent shown sold taken taught
    written
""")
# Never passive, so "occurred at" is a tense and not a state.
INTRANSITIVE_PASTS = {
    **{f"{verb}d": verb for verb in _set("arrive close die graduate live originate participate retire")},
    **{f"{verb}ed": verb for verb in _set("appear depart end happen join open start work")},
    **{"occurred": "occur", "studied": "study", "took": "take"},
}
STEMS = {"fed": "feed", "held": "hold", "led": "lead", "run": "run", "sold": "sell", "taught": "teach"}
PAST_TENSES = {"wrote": "written", "won": "won", "bought": "bought", "built": "built", "made": "made", "sold": "sold"}
STATES = _set("alive busy dead empty facing free full idle live offline online open private ready secure valid vegan")
STATES |= {"freelance", "full time", "part time", "offshore", "onshore", "open access", "remote", "sold out"}
# Had without an article.
AMENITIES = _set("access breakfast conditioning heating insurance internet lighting parking wifi")
# They end as adjectives do.
NOUNS_LIKE_ADJECTIVES = _set("""
    account agent animal building component event festival hospital journal meeting payment plant signal trial
""")
COPULAS = _set("is are was were")
ADJECTIVES = _set("annual daily grand gross monthly net overall running sub weekly yearly")
# The noun that stands before "date" or "year" for a participle.
EVENTS = {
    **{"born": "birth", "built": "construction", "closed": "closing", "created": "creation", "died": "death"},
    **{"established": "establishment", "formed": "formation", "founded": "founding", "hired": "hire"},
    **{"issued": "issue", "modified": "modification", "opened": "opening", "published": "publication"},
    **{"released": "release", "installed": "installation", "admitted": "admission", "discharged": "discharge"},
    **{"submitted": "submission", "signed": "signing", "resolved": "resolution", "started": "start", "ended": "end"},
    **{"arrive": "arrival", "depart": "departure", "ends": "end", "starts": "start", "expires": "expiry"},
    **{"reported": "report", "paid": "payment", "joined": "joining", "commissioned": "commissioning"},
    "completed": "completion",
}
# What the holder of a role did or does, as it is said of the thing.
AGENTS = {
    **{role: f"were {role[:-2]}ed by" for role in _set("creator designer developer director editor founder")},
    **{role: f"are {role[:-2]}ed by" for role in _set("advisor funder maintainer operator owner publisher supervisor")},
    **{"author": "were written by", "writer": "were written by", "maker": "were made by", "seller": "are sold by"},
    **{"customer": "are for", "client": "are for", "driver": "are driven by", "teacher": "are taught by"},
    **{"instructor": "are taught by", "reporter": "were reported by", "assignee": "are assigned to"},
    **{"organizer": "are organized by", "organiser": "are organised by", "sponsor": "are sponsored by"},
    **{"affiliation": "are affiliated with", "employer": "work for"},
    **{"award": "have received", "production company": "were produced by"},
    **{"manufacturer": "are made by", "producer": "were produced by", "performer": "are performed by"},
}
# Done once, so that "X is written by Y" turns into "Y has written X" and not "Y writes X".
DONE_ONCE = _set("""
    approved authored awarded built closed completed composed created delivered designed developed directed edited filed
    founded issued made opened performed placed prescribed published raised recorded referred released reported resolved
    reviewed signed submitted won written
""")
ADJECTIVE_ENDINGS = ("ed", "ble", "ent", "ant", "ive", "ar", "al", "ous", "ing", "ful", "er", "ic")

# Nouns that are not counted, and the noun that counts them.
MASS_NOUNS = {
    **dict.fromkeys(_set("equipment furniture information machinery software evidence"), "piece of {}"),
    **dict.fromkeys(_set("hardware merchandise clothing media inventory content"), "{} item"),
    **dict.fromkeys(_set("staff personnel faculty"), "{} member"),
    **dict.fromkeys(_set("data metadata feedback"), "{} record"),
}
PEOPLE = _set("""
    actor artist assistant athlete author chef child client coach colleague composer contact customer director doctor
    driver editor employee engineer expert farmer father friend grower guest human inspector instructor journalist judge
    lawyer lecturer manager mother musician nurse officer passenger patient patron person physician pilot player
    politician professor pupil referee researcher scientist singer spouse student supervisor surgeon teacher technician
    user worker writer
""")
ABSTRACT_NOUNS = _set("thing entity class resource object individual element item agent")
# Roles that place their subject: it is "in" its region, where it "has" its supplier.
CONTAINERS = _set("""
    category collection department district division group league phase project province region scheme zone
""")
PLACES = _set("""
    borough building city continent country county locality municipality neighbourhood room town village ward
""")

SITES = _set("""
    airport branch campus clinic depot facility garage hospital hotel location museum office plant school site stadium
    station venue warehouse workshop
""")
# After its class's noun, each of these still needs it, as in "order date".
GENERIC_FIELDS = _set("""
    amount class code cost count date description group id key level name number price rate reference size state time
    title value year
""")
# Of its own class's noun, each of these can do without it: a vehicle's "vehicle model".
KINDS = _set("category model status type")
# Their values can stand before a noun, as in "cancelled orders", unless one of them would be misread there.
CLASSIFIERS = _set("category color colour genre kind severity status type")
MISREAD_ADJECTIVES = _set(
    "all and any both first high last low medium more most new no none not other same some unknown yes"
)
# Whose names need no type beside them.
EVIDENT_KINDS = _set("city continent country town")
# A nameless row with such a noun only pairs two things. A trip or a repair is more than that.
PAIRINGS = _set("""
    assignment association enrollment enrolment entry item line link mapping membership relation relationship
""")
# Each is "for" the thing or the customer that it points to.
DEALINGS = _set("""
    application appointment booking claim inspection invoice loan order payment record report request reservation ticket
""")
AIMS = DEALINGS | _set("""
    asset client course customer event flight guest job machine passenger patient policy product room vehicle
""")
# They may hold a person's details without being one.
RECORDS = DEALINGS | _set("account card certificate document entry file form prescription profile registration")
# They look like verbs before a noun, as in "corrects article", and are not.
PLURAL_MODIFIERS = _set("accounts arts claims goods news operations parts sales services sports systems")
# Only people have these.
PERSONAL = _set("forename surname") | {"family name", "first name", "given name", "last name"}

DIMENSIONS = _set("area depth diameter distance height length radius size width")
LENGTHS = _set("delay distance downtime duration runtime")
# Substances, of which a thing has a content.
NUTRIENTS = _set("alcohol carbohydrate fat fiber fibre protein salt sodium sugar")
SUPERLATIVES = _set("biggest earliest fastest highest largest latest longest lowest nearest oldest shortest smallest")
# They say nothing of a thing that its name and its role do not.
VAGUE_NOUNS = ABSTRACT_NOUNS | _set("concept term")
QUALIFIERS = _set("concept currency role status type unit")
BARE_VALUES = _set("amount value")
NAMES = _set("name label title")
NAME_FILLERS = _set("has full display official preferred pref")
ALIASES = NAMES | _set("alias nickname synonym acronym surname hostname username")
# What can stand before "name" in the only name that an entity has.
KINDS_OF_NAME = _set("""
    business common company family file firm generic host last legal long organisation organization registered
    scientific short sur trade trading user
""")
IDENTIFIERS = _set("id identifier uuid guid mrid sku")
# After its class's own noun, as in "invoice number".
OWN_IDENTIFIERS = IDENTIFIERS | _set("code key no number reference")
DETAILS = _set("""
    abstract address bio biography body comment coordinate coordinates definition description email extension fax
    headline homepage image instructions isbn lat latitude lng logo lon long longitude mail mbox note notes password
    phone photo picture remark remarks serial summary telephone text thumbnail token uri url website wkt
""")
# Details that people ask for side by side.
RELATED_DETAILS = tuple(
    map(_set, ("name description", "email phone telephone address", "latitude longitude", "country city locality"))
)
CODES = _set("""
    code day floor grade id key level month no number order position priority rank sequence stage status tier type
    version year zip
""")
AMOUNTS = _set("""
    amount area budget capacity consumption cost count distance duration employees energy length mass pages population
    power quantity revenue runtime salary sales size stock volume weight
""")
# Compared and averaged, but not totalled.
RATES = _set("price rating score")
MONEY = _set("amount budget cost fee price revenue salary value")
UNCOUNTED_PLURALS = _set("""
    earnings expenses kilometers kilometres losses meters metres miles proceeds sales savings series
""")
UNITS = _set("""
    % chf cm days dkk eur ft g gb gbp h ha hours hrs hz kb kcal kg km km2 kv kw kwh l lb m m2 m3 mb mbps mg min mins
    minutes ml mm months mph ms mw mwh nok pct percent rpm s seconds sek t tb tonnes usd v w years
""")
TIME_UNITS = _set("days hours hrs minutes mins months seconds years")
SPANS_OF_TIME = ("age", "delay", "duration", "interval", "length", "life", "period", "stay", "term", "time", "in")
UNIT_SPELLINGS = {"kw": "kW", "mw": "MW", "w": "W", "kwh": "kWh", "mwh": "MWh", "kv": "kV", "v": "V", "hz": "Hz"}
UNIT_SPELLINGS |= {code: code.upper() for code in _set("chf dkk eur gb gbp kb mb nok sek tb usd")}
UNIT_SPELLINGS |= {"percent": "%", "pct": "%", "mbps": "Mbps", "hrs": "hours", "mins": "minutes"}
WEEKDAYS = _set("monday tuesday wednesday thursday friday saturday sunday")
# UN/CEFACT's, as schema.org and GoodRelations use them.
UNIT_CODES = {"KGM": "kg", "GRM": "g", "LBR": "lb", "MTR": "m", "CMT": "cm", "MMT": "mm", "KMT": "km", "INH": "in"}
UNIT_CODES |= {
    "MTK": "m²",
    "FTK": "ft²",
    "LTR": "l",
    "MLT": "ml",
    "TNE": "t",
    "KWT": "kW",
    "KWH": "kWh",
    "HUR": "hours",
}
_ACRONYMS = _set("cpu doi fte iata icao id ip isbn issn os pii ram sku sla url vat")
ABBREVIATIONS = {word: word.upper() for word in _ACRONYMS} | {
    **{"lat": "latitude", "long": "longitude", "lon": "longitude", "lng": "longitude", "pos": "position"},
    **{"max": "maximum", "min": "minimum", "avg": "average", "num": "number", "nbr": "number", "nr": "number"},
    **{"acct": "account", "amt": "amount", "bal": "balance", "ccy": "currency", "txn": "transaction"},
    **{"cust": "customer", "emp": "employee", "mfr": "manufacturer", "mgr": "manager", "org": "organisation"},
    **{"dob": "date of birth", "dt": "date", "ts": "timestamp", "cd": "code", "nm": "name", "ref": "reference"},
    **{"temp": "temperature", "dept": "department", "addr": "address", "pref": "preferred", "alt": "alternative"},
    **{"qty": "quantity", "desc": "description", "std": "standard", "freq": "frequency", "prod": "product"},
    **{
        "prem": "premium",
        "ind": "indicator",
        "hrs": "hours",
        "flg": "flag",
        "yn": "flag",
        "nick": "nickname",
        "equip": "equipment",
    },
}
LANGUAGES = {
    **{"ar": "Arabic", "cs": "Czech", "da": "Danish", "de": "German", "el": "Greek", "en": "English", "es": "Spanish"},
    **{"fi": "Finnish", "fr": "French", "he": "Hebrew", "hi": "Hindi", "hu": "Hungarian", "it": "Italian"},
    **{"ja": "Japanese", "ko": "Korean", "nb": "Bokmål", "nl": "Dutch", "nn": "Nynorsk", "no": "Norwegian"},
    **{"pl": "Polish", "pt": "Portuguese", "ro": "Romanian", "ru": "Russian", "sv": "Swedish", "tr": "Turkish"},
    **{"uk": "Ukrainian", "zh": "Chinese"},
}
