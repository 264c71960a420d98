# Each name here has a file of entries, which apply to the terms in these namespaces. See docs/profiles.md.
bibo: {namespaces: 'https?://purl\.org/ontology/bibo/'}
brick: {namespaces: 'https?://brickschema\.org/schema/([\d.]+/)?Brick(Frame)?#'}
brickref: {namespaces: 'https://brickschema\.org/schema/Brick/ref#'}
crm:
  namespaces: 'https?://((www\.)?cidoc-crm\.org/(cidoc-crm/([\d.]+/)?|rdfs/[^#]+#)|erlangen-crm\.org/(current|\d+)/|purl\.org/NET/cidoc-crm/core#)'
  code: '[EP]\d+[abi]?(_E\d+)?(?=_|$)'
dbo: {namespaces: 'https?://dbpedia\.org/ontology/'}
dc: {namespaces: 'https?://purl\.org/dc/(terms|elements/1\.1)/'}
dcat: {namespaces: 'https?://www\.w3\.org/ns/dcat#'}
doap: {namespaces: 'http://usefulinc\.com/ns/doap#'}
foaf: {namespaces: 'https?://xmlns\.com/foaf/0\.1/'}
geo: {namespaces: 'http://www\.opengis\.net/ont/geosparql#'}
geonames: {namespaces: 'https?://www\.geonames\.org/ontology#'}
ical: {namespaces: 'https?://www\.w3\.org/2002/12/cal/ical(tzd)?#'}
isothes: {namespaces: 'http://purl\.org/iso25964/skos-thes#'}
marcrel: {namespaces: 'https?://id\.loc\.gov/vocabulary/relators/'}
org: {namespaces: 'https?://www\.w3\.org/ns/org#'}
prov: {namespaces: 'https?://www\.w3\.org/ns/prov#'}
qb: {namespaces: 'https?://purl\.org/linked-data/cube#'}
qudt: {namespaces: 'https?://qudt\.org/([\d.]+/)?schema/qudt[/#]'}
rdf: {namespaces: 'http://www\.w3\.org/1999/02/22-rdf-syntax-ns#'}
rdfs: {namespaces: 'http://www\.w3\.org/2000/01/rdf-schema#'}
schema: {namespaces: 'https?://(www\.)?schema\.org/'}
sdmx: {namespaces: 'https?://purl\.org/linked-data/sdmx/2009/(dimension|attribute|measure)#'}
skos: {namespaces: 'https?://www\.w3\.org/2004/02/skos/core#'}
skosxl: {namespaces: 'http://www\.w3\.org/2008/05/skos-xl#'}
sosa: {namespaces: 'https?://www\.w3\.org/ns/sosa/'}
ssn: {namespaces: 'https?://www\.w3\.org/ns/ssn/'}
time: {namespaces: 'https?://www\.w3\.org/2006/time#'}
vcard: {namespaces: 'https?://www\.w3\.org/2006/vcard/ns#'}
wgs: {namespaces: 'https?://www\.w3\.org/2003/01/geo/wgs84_pos#'}
wikidata: {namespaces: 'https?://www\.wikidata\.org/(entity|prop/direct)/'}
