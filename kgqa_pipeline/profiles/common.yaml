# Words for vocabularies that graphs use without including their definitions. They apply to every graph.
classes:
  http://xmlns.com/foaf/0.1/Person: {singular: person, plural: people}
  http://schema.org/Person: {singular: person, plural: people}
  https://schema.org/Person: {singular: person, plural: people}
  http://www.opengis.net/ont/geosparql#Feature: {singular: geographic feature, abstract: true}
  http://www.opengis.net/ont/geosparql#SpatialObject: {singular: spatial object, abstract: true}
  http://www.opengis.net/ont/geosparql#Geometry: {singular: geometry, abstract: true}
  http://www.geonames.org/ontology#Feature: {singular: place}
properties:
  http://www.w3.org/2000/01/rdf-schema#label: {noun: label, use: name}
  http://www.w3.org/2000/01/rdf-schema#comment: {noun: comment, use: detail}
  http://www.w3.org/2004/02/skos/core#prefLabel: {noun: preferred label, use: name}
  http://www.w3.org/2004/02/skos/core#altLabel: {noun: alternative label, use: alias}
  http://www.w3.org/2004/02/skos/core#hiddenLabel: {noun: hidden label, use: alias}
  http://www.w3.org/2004/02/skos/core#notation: {noun: notation, use: identifier}
  http://www.w3.org/2004/02/skos/core#broader: {forward: "are directly narrower than {}", backward: "are directly broader than {}"}
  http://www.w3.org/2004/02/skos/core#narrower: {forward: "are directly broader than {}", backward: "are directly narrower than {}"}
  http://www.w3.org/2004/02/skos/core#broaderTransitive: {forward: "are anywhere below {}", backward: "are anywhere above {}"}
  http://www.w3.org/2004/02/skos/core#narrowerTransitive: {forward: "are anywhere above {}", backward: "are anywhere below {}"}
  http://www.w3.org/2004/02/skos/core#inScheme: {forward: "are in {}", backward: "contain {}"}
  http://www.w3.org/2004/02/skos/core#topConceptOf: {forward: "are at the top level of {}", backward: "have {} at their top level"}
  http://www.w3.org/2004/02/skos/core#hasTopConcept: {forward: "have {} at their top level", backward: "are at the top level of {}"}
  http://www.w3.org/2004/02/skos/core#exactMatch: {noun: exact match}
  http://purl.org/dc/terms/created: {noun: creation date}
  http://purl.org/dc/terms/modified: {noun: modification date}
  http://purl.org/dc/terms/issued: {noun: issue date}
  http://xmlns.com/foaf/0.1/mbox: {noun: email address, use: detail}
  http://xmlns.com/foaf/0.1/depiction: {noun: picture, use: detail}
  http://www.opengis.net/ont/geosparql#hasGeometry: {noun: geometry, skip: true}
  http://www.opengis.net/ont/geosparql#asWKT: {noun: WKT geometry, use: detail}
  http://www.cidoc-crm.org/cidoc-crm/P82a_begin_of_the_begin: {noun: start date}
  http://www.cidoc-crm.org/cidoc-crm/P82b_end_of_the_end: {noun: end date}
  http://usefulinc.com/ns/doap#shortdesc: {noun: short description, use: detail}
  starring: {forward: "star {}", backward: "star in {}"}
  itemReviewed: {forward: "are about {}"}
