# DBpedia.
classes:
  Agent: {singular: agent, abstract: true}
  MeanOfTransportation: vehicle
  PopulatedPlace: {singular: populated place, frame: place}
  ArchitecturalStructure: {singular: structure, frame: place}
  Infrastructure: {singular: facility, frame: place}
  RouteOfTransportation: {singular: route, frame: place}
  MusicalArtist: {singular: musician, person: true}
  MusicalWork: {singular: piece of music, frame: work}
  WrittenWork: {singular: publication, frame: work}
  TelevisionShow: {singular: TV show, frame: work}
  SocietalEvent: {singular: event, frame: event}
  MilitaryConflict: {singular: conflict, frame: event}
properties:
  headquarter: {noun: headquarters, plural: headquarters, forward: "are headquartered in {}"}
  foundationPlace: {noun: founding place, forward: "were founded in {}"}
  locationCity: {noun: city, forward: "are in {}", backward: "contain {}", frame: inside}
  locationCountry: {noun: country, forward: "are in {}", backward: "contain {}", frame: inside}
  locatedInArea: {noun: area, forward: "are in {}", backward: "contain {}", frame: inside}
  residence: {noun: place of residence, plural: places of residence, forward: "have lived in {}"}
  restingPlace: {noun: burial place, forward: "are buried in {}"}
  hometown: {noun: home town, forward: "come from {}"}
  architect: {noun: architect, forward: "were designed by {}", backward: "designed {}"}
  spouse: {noun: spouse, forward: "have been married to {}"}
  award: {noun: award, forward: "won {}", backward: "that {} won"}
  knownFor: {forward: "are known for {}"}
  team: {noun: team, forward: "have played for {}"}
  party: {noun: party, forward: "belong to {}"}
  musicComposer: {noun: composer, forward: "have music by {}", backward: "composed the music of {}"}
  recordLabel: {noun: record label}
  servingRailwayLine: {noun: railway line, forward: "are served by {}", backward: "serve {}"}
  railwayRollingStock: {noun: train type, forward: "are worked by {}", backward: "run on {}"}
  routeStart: {noun: starting point, forward: "start at {}"}
  routeEnd: {noun: end point, forward: "end at {}"}
  riverMouth: {noun: mouth, forward: "flow into {}"}
  numberBuilt: {noun: number of units built, use: amount}
  activeYearsStartYear: {noun: first active year}
  activeYearsEndYear: {noun: last active year}
  # The ontology gives every quantity in its SI unit.
  lineLength: {noun: length, unit: m}
  length: {unit: m}
  height: {unit: m}
  elevation: {unit: m}
  areaTotal: {noun: area, unit: m², use: amount}
  thumbnail: {noun: thumbnail, use: detail, bookkeeping: true}
  wikiPageDisambiguates: {noun: meaning, bookkeeping: true}
  starring: {noun: star, forward: "star {}", backward: "star in {}"}
  birthPlace: {noun: birthplace, forward: "were born in {}"}
  deathPlace: {noun: place of death, plural: places of death, forward: "died in {}"}
  almaMater: {noun: alma mater, forward: "studied at {}"}
  populationTotal: {noun: population, use: amount}
  abstract: {noun: abstract, use: detail}
  wikiPageID: {noun: Wikipedia page ID, bookkeeping: true}
  wikiPageRevisionID: {noun: Wikipedia revision ID, bookkeeping: true}
  wikiPageLength: {noun: Wikipedia page length, bookkeeping: true}
  wikiPageWikiLink: {noun: linked page, forward: "link to {}", bookkeeping: true}
  wikiPageExternalLink: {noun: external link, use: detail, bookkeeping: true}
  wikiPageRedirects: {noun: redirect target, forward: "redirect to {}", bookkeeping: true}
