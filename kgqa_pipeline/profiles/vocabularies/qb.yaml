# The RDF Data Cube.
classes:
  Observation: {singular: observation, frame: event}
  DataStructureDefinition: {singular: data structure, bookkeeping: true}
  ComponentSpecification: {singular: component, bookkeeping: true}
properties:
  dataSet: {noun: dataset, forward: "are in {}", backward: "contain {}"}
  structure: {noun: data structure, bookkeeping: true}
  component: {noun: component, bookkeeping: true}
