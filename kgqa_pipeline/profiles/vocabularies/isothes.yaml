# ISO 25964, which extends SKOS for thesauri.
classes:
  ConceptGroup: subject area
  ThesaurusArray: array of terms
properties:
  superGroup: {forward: "are part of {}", backward: "include {}"}
  broaderGeneric: {forward: "are kinds of {}"}
  broaderPartitive: {forward: "are part of {}", backward: "include {}"}
  broaderInstantial: {forward: "are an example of {}"}
  microThesaurusOf: {forward: "are sections of {}"}
  status: {bookkeeping: true}
inverses:
  subGroup: superGroup
  narrowerGeneric: broaderGeneric
  narrowerPartitive: broaderPartitive
  narrowerInstantial: broaderInstantial
