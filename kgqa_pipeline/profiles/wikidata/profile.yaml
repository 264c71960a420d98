prefix: wdt
namespaces: 'https?://.+/prop/direct/'
prefixes:
  wd: http://www.wikidata.org/entity/
  wikibase: http://wikiba.se/ontology#
type_property: http://www.wikidata.org/prop/direct/P31
type_property_labelled: {label: instance of, link: "http://wikiba.se/ontology#directClaim"}
