classes:
  http://www.wikidata.org/entity/Q5: {singular: person, plural: people}
properties:
  http://www.wikidata.org/prop/direct/P279: {skip: true}
  http://www.wikidata.org/prop/direct/P131: {forward: "are located in {}"}
  http://www.wikidata.org/prop/direct/P571: {noun: inception date}
  http://www.wikidata.org/prop/direct/P625: {noun: coordinates, plural: coordinates, use: detail}
