# Operators' questions that go beyond the generated templates. The patterns use only the properties
# and concrete classes that CGMES data states, so they need neither the ontology nor inference.
# A line reaches a substation through its equipment's terminals and their connectivity nodes, which
# lie in a voltage level or in one of its bays.
# Oxigraph reads whole classes for a path that starts with alternatives, so write `a/b?` and not
# `(a|a/b)`. A template's id is the hash of its query, so those of released versions stay as they are.

- name: Transformers in a substation
  description: The power transformers that a substation contains, directly or in a voltage level or bay.
  class: cim:PowerTransformer
  family: list
  outputs:
  - {name: transformer, type: "cim:PowerTransformer"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} a cim:Substation .
    ?transformer (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ {$ObjectIdentity(0, cim:Substation)} .
    ?transformer a cim:PowerTransformer .
  paraphrases:
  - Which power transformers are in the substation $ObjectIdentity(0, cim:Substation)?
  - List the power transformers in the substation $ObjectIdentity(0, cim:Substation).
  - In the substation $ObjectIdentity(0, cim:Substation), which power transformers are there?
  - Can you show me the power transformers that the substation $ObjectIdentity(0, cim:Substation) contains?
  - power transformers in substation $ObjectIdentity(0, cim:Substation)

- name: Lines connected to a substation
  description: The lines that have a terminal in a substation.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} (^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
  paraphrases:
  - Which lines are connected to the substation $ObjectIdentity(0, cim:Substation)?
  - List the lines that connect to the substation $ObjectIdentity(0, cim:Substation).
  - At the substation $ObjectIdentity(0, cim:Substation), which lines are connected?
  - Can you show me every line connected to the substation $ObjectIdentity(0, cim:Substation)?
  - lines connected to substation $ObjectIdentity(0, cim:Substation)

- name: Number of lines connected to a substation
  description: How many lines have a terminal in a substation.
  class: cim:Line
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?line) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} (^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
        /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
    }
  paraphrases:
  - How many lines are connected to the substation $ObjectIdentity(0, cim:Substation)?
  - Count the lines that connect to the substation $ObjectIdentity(0, cim:Substation).
  - At the substation $ObjectIdentity(0, cim:Substation), how many lines are connected?
  - Can you tell me the number of lines connected to the substation $ObjectIdentity(0, cim:Substation)?
  - number of lines connected to substation $ObjectIdentity(0, cim:Substation)

- name: Substations one line away
  description: The other substations on the lines that connect to a substation.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} (^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
  paraphrases:
  - Which other substations are directly connected to the substation $ObjectIdentity(0, cim:Substation) by a line?
  - List the other substations that a single line joins to the substation $ObjectIdentity(0, cim:Substation).
  - From the substation $ObjectIdentity(0, cim:Substation), which other substations are one line away?
  - Can you show me the other substations that share a line with the substation $ObjectIdentity(0, cim:Substation)?
  - substations one line away from substation $ObjectIdentity(0, cim:Substation)

- name: Lines between two substations
  description: The lines that have a terminal in each of two substations.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} (^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
    FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
  paraphrases:
  - Which lines directly connect the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation)?
  - List the lines that run between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - Between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), which direct lines are there?
  - Can you show me the lines that connect to both the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - direct lines between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Substations at the ends of a line
  description: The substations in which a line has a terminal.
  class: cim:Substation
  family: list
  outputs:
  - {name: substation, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?substation .
  paraphrases:
  - Which substations does the line $ObjectIdentity(0, cim:Line) connect?
  - Name the substations at the ends of the line $ObjectIdentity(0, cim:Line).
  - For the line $ObjectIdentity(0, cim:Line), which substations are at its ends?
  - Can you tell me which substations the line $ObjectIdentity(0, cim:Line) runs between?
  - end substations of line $ObjectIdentity(0, cim:Line)

- name: Lines between two regions
  description: The lines that join a substation in one region to a substation in another.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:SubGeographicalRegion)} ^cim:Substation.Region
      /(^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation)
      /cim:Substation.Region {$ObjectIdentity(1, cim:SubGeographicalRegion)} .
    FILTER({$ObjectIdentity(0, cim:SubGeographicalRegion)} != {$ObjectIdentity(1, cim:SubGeographicalRegion)})
  paraphrases:
  - Which lines connect the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - List the lines that join a substation in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to a substation in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion).
  - Between the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and the subregion $ObjectIdentity(1, cim:SubGeographicalRegion), which lines are there?
  - Can you show me the lines with one end in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and the other in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - lines between subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and subregion $ObjectIdentity(1, cim:SubGeographicalRegion)

- name: AC line segments between two regions
  description: The AC line segments that cross from one region into another, with the substation at each end.
  class: cim:ACLineSegment
  family: table
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  - {name: first, type: "cim:Substation"}
  - {name: second, type: "cim:Substation"}
  sparql_template: |
    ?first cim:Substation.Region {$ObjectIdentity(0, cim:SubGeographicalRegion)} .
    ?first ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?second .
    ?second cim:Substation.Region {$ObjectIdentity(1, cim:SubGeographicalRegion)} .
    FILTER({$ObjectIdentity(0, cim:SubGeographicalRegion)} != {$ObjectIdentity(1, cim:SubGeographicalRegion)})
  paraphrases:
  - Which AC line segments cross between the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and the subregion $ObjectIdentity(1, cim:SubGeographicalRegion), and which substations do they join?
  - List all AC line segments that run from the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) into the subregion $ObjectIdentity(1, cim:SubGeographicalRegion), with the substation at each end.
  - Between the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and the subregion $ObjectIdentity(1, cim:SubGeographicalRegion), which AC line segments are there, and at which substations do they end?
  - Can you show me the AC line segments that tie the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to the subregion $ObjectIdentity(1, cim:SubGeographicalRegion), with their end substations?
  - AC line segments between subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and subregion $ObjectIdentity(1, cim:SubGeographicalRegion), with end substations

- name: Lines leaving a region
  description: The lines that join a substation in a region to a substation in any other region.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:SubGeographicalRegion)} ^cim:Substation.Region
      /(^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation)
      /cim:Substation.Region ?otherRegion .
    FILTER(?otherRegion != {$ObjectIdentity(0, cim:SubGeographicalRegion)})
  paraphrases:
  - Which lines connect the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to another subregion?
  - List the lines that run from a substation in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to a substation in a different subregion.
  - From the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), which lines lead to other subregions?
  - Can you show me the lines with one end in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and the other in a different subregion?
  - lines from subregion $ObjectIdentity(0, cim:SubGeographicalRegion) to other subregions

- name: Regions one line away
  description: The other regions that a line reaches from a substation in a region.
  class: cim:SubGeographicalRegion
  family: list
  outputs:
  - {name: neighbour, type: "cim:SubGeographicalRegion"}
  sparql_template: |
    {$ObjectIdentity(0, cim:SubGeographicalRegion)} ^cim:Substation.Region
      /(^cim:VoltageLevel.Substation|^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel)
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation)
      /cim:Substation.Region ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:SubGeographicalRegion)})
  paraphrases:
  - Which other subregions are directly connected to the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) by a line?
  - List the other subregions that a single line joins to the subregion $ObjectIdentity(0, cim:SubGeographicalRegion).
  - From the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), which other subregions are one line away?
  - Can you tell me which other subregions have a direct line to the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - other subregions with a direct line to subregion $ObjectIdentity(0, cim:SubGeographicalRegion)

- name: Impedances between two substations
  description: The AC line segments that join two substations, each with its resistance and reactance.
  class: cim:ACLineSegment
  family: table
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  - {name: resistance, type: "xsd:float"}
  - {name: reactance, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
    FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
    ?segment cim:ACLineSegment.r ?resistance ; cim:ACLineSegment.x ?reactance .
  paraphrases:
  - Which AC line segments run between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), and what are the resistance and reactance of each?
  - List the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation) with their resistance and reactance.
  - For each AC line segment that joins the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), what are the resistance and reactance?
  - Can you give me the resistance and reactance of each AC line segment between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - resistance and reactance of each AC line segment between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Number of circuits between two substations
  description: How many AC line segments join two substations.
  class: cim:ACLineSegment
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?segment) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
      ?segment a cim:ACLineSegment .
      ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
      FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
    }
  paraphrases:
  - How many AC line segments run directly between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - Count the AC line segments that join the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - Between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), how many direct AC line segments are there?
  - Can you tell me how many AC line segments directly connect the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation)?
  - number of direct AC line segments between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Lowest current limit between two substations
  description: The lowest value among the current limits on the AC line segments that join two substations.
  class: cim:CurrentLimit
  family: aggregate
  outputs:
  - {name: lowest, type: "xsd:float"}
  sparql_template: |
    SELECT (MIN(?current) AS ?lowest) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
      ?segment a cim:ACLineSegment .
      ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
      FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
      ?limit cim:OperationalLimit.OperationalLimitSet
        /(cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment) ?segment ;
        cim:CurrentLimit.value ?current .
    }
  paraphrases:
  - What is the lowest current limit, in amperes, on the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - Give the value of the lowest current limit on the AC line segments that join the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - On the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), how much current does the lowest current limit allow?
  - Can you tell me the value of the lowest current limit on any AC line segment between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - lowest current limit value on AC line segments between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Base voltage between two substations
  description: The base voltages of the AC line segments that join two substations.
  class: cim:BaseVoltage
  family: list
  outputs:
  - {name: voltage, type: "cim:BaseVoltage"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
    FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
    ?segment cim:ConductingEquipment.BaseVoltage ?voltage .
  paraphrases:
  - At which base voltage do AC line segments join the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - Give the base voltage of the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - Between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), what is the base voltage of the AC line segments?
  - Can you tell me the base voltage of the AC line segments from the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation)?
  - base voltage of AC line segments between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Substations between two others
  description: The substations that are one AC line segment away from each of two others.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?neighbour ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?onward .
    ?onward a cim:ACLineSegment .
    ?onward ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
    FILTER(?neighbour != {$ObjectIdentity(1, cim:Substation)} && {$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
  paraphrases:
  - Which other substations have a direct AC line segment to both the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - List the other substations that are one AC line segment away from both the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - Through which substations can power go from the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation) over exactly two AC line segments?
  - Can you find the other substations with AC line segments to both the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - other substations with AC line segments to both substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)

- name: Neighbours of a substation in a region
  description: The other substations in a region that an AC line segment joins to a substation.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?neighbour cim:Substation.Region {$ObjectIdentity(1, cim:SubGeographicalRegion)} .
  paraphrases:
  - Which other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) have a direct AC line segment to the substation $ObjectIdentity(0, cim:Substation)?
  - List the other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) that are one AC line segment away from the substation $ObjectIdentity(0, cim:Substation).
  - From the substation $ObjectIdentity(0, cim:Substation), which other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) are one AC line segment away?
  - Can you show me the other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) that share an AC line segment with the substation $ObjectIdentity(0, cim:Substation)?
  - substations in subregion $ObjectIdentity(1, cim:SubGeographicalRegion) one AC line segment away from substation $ObjectIdentity(0, cim:Substation)

- name: AC line segments from a substation into a region
  description: The AC line segments that join a substation to another one in a region.
  class: cim:ACLineSegment
  family: list
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?neighbour cim:Substation.Region {$ObjectIdentity(1, cim:SubGeographicalRegion)} .
  paraphrases:
  - Which AC line segments run from the substation $ObjectIdentity(0, cim:Substation) to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - List the AC line segments that join the substation $ObjectIdentity(0, cim:Substation) to another substation in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion).
  - From the substation $ObjectIdentity(0, cim:Substation), which AC line segments lead to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - Can you show me the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - AC line segments from substation $ObjectIdentity(0, cim:Substation) to other substations in subregion $ObjectIdentity(1, cim:SubGeographicalRegion)

- name: AC line segments of a nominal voltage at a substation
  description: The AC line segments of a nominal voltage that have a terminal in a substation.
  class: cim:ACLineSegment
  family: list
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment cim:ConductingEquipment.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float)} .
  paraphrases:
  - Which $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segments are connected to the substation $ObjectIdentity(0, cim:Substation)?
  - List the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segments that connect to the substation $ObjectIdentity(0, cim:Substation).
  - At the substation $ObjectIdentity(0, cim:Substation), which AC line segments have a nominal voltage of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
  - Can you show me the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segments that end at the substation $ObjectIdentity(0, cim:Substation)?
  - $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segments connected to substation $ObjectIdentity(0, cim:Substation)

- name: Neighbours of a substation at a nominal voltage
  description: The other substations that an AC line segment of a nominal voltage joins to a substation.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?segment cim:ConductingEquipment.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float)} .
  paraphrases:
  - Which other substations are connected to the substation $ObjectIdentity(0, cim:Substation) by a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment?
  - List the other substations that a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment joins to the substation $ObjectIdentity(0, cim:Substation).
  - From the substation $ObjectIdentity(0, cim:Substation), which other substations are one $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment away?
  - Can you show me the other substations that share a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment with the substation $ObjectIdentity(0, cim:Substation)?
  - substations one $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment away from substation $ObjectIdentity(0, cim:Substation)

- name: Far ends of the AC line segments at a substation
  description: The AC line segments that leave a substation, each with the substation at its other end.
  class: cim:ACLineSegment
  family: table
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
  paraphrases:
  - Which AC line segments run from the substation $ObjectIdentity(0, cim:Substation) to other substations, and where does each one go?
  - List the AC line segments from the substation $ObjectIdentity(0, cim:Substation) to other substations, each with the substation at its far end.
  - For each AC line segment that leaves the substation $ObjectIdentity(0, cim:Substation), which substation is at the other end?
  - Can you show me each AC line segment leaving the substation $ObjectIdentity(0, cim:Substation) and the substation it leads to?
  - AC line segments leaving substation $ObjectIdentity(0, cim:Substation), with the substation at the far end

- name: Neighbour with the most generating capacity
  description: Of the substations one AC line segment away, that with the highest total maximum operating power.
  class: cim:Substation
  family: superlative
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    SELECT ?neighbour WHERE {
      {
        SELECT DISTINCT ?neighbour WHERE {
          {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
            /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
          ?segment a cim:ACLineSegment .
          ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
            /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
          FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
        }
      }
      ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?neighbour ;
        cim:GeneratingUnit.maxOperatingP ?power .
    }
    GROUP BY ?neighbour
    ORDER BY DESC(SUM(?power))
    LIMIT 1
  paraphrases:
  - Which substation one AC line segment away from the substation $ObjectIdentity(0, cim:Substation) has the highest total maximum operating power?
  - Name the substation one AC line segment away from the substation $ObjectIdentity(0, cim:Substation) whose generating units have the highest total maximum operating power.
  - Of the substations one AC line segment away from the substation $ObjectIdentity(0, cim:Substation), which has the most generating capacity by maximum operating power?
  - Can you tell me which substation one AC line segment away from the substation $ObjectIdentity(0, cim:Substation) has the highest total maximum operating power?
  - substation one AC line segment away from substation $ObjectIdentity(0, cim:Substation) with highest total maximum operating power

- name: AC line segments left after an outage
  description: The AC line segments that still connect to a substation when one of them is lost.
  class: cim:ACLineSegment
  family: list
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  sparql_template: |
    {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(0, cim:Substation)} .
    {$ObjectIdentity(1, cim:ACLineSegment)} a cim:ACLineSegment .
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    FILTER(?segment != {$ObjectIdentity(1, cim:ACLineSegment)})
  paraphrases:
  - If the AC line segment $ObjectIdentity(1, cim:ACLineSegment) trips, which other AC line segments still connect to the substation $ObjectIdentity(0, cim:Substation)?
  - List the AC line segments that connect to the substation $ObjectIdentity(0, cim:Substation), other than the AC line segment $ObjectIdentity(1, cim:ACLineSegment).
  - With the AC line segment $ObjectIdentity(1, cim:ACLineSegment) out, which AC line segments are left at the substation $ObjectIdentity(0, cim:Substation)?
  - Can you show me the AC line segments that remain at the substation $ObjectIdentity(0, cim:Substation) if we lose the AC line segment $ObjectIdentity(1, cim:ACLineSegment)?
  - AC line segments left at substation $ObjectIdentity(0, cim:Substation) if AC line segment $ObjectIdentity(1, cim:ACLineSegment) trips

- name: Neighbours left after an outage
  description: The other substations that are still one AC line segment away from a substation when one of its segments is lost.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(0, cim:Substation)} .
    {$ObjectIdentity(1, cim:ACLineSegment)} a cim:ACLineSegment .
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    FILTER(?segment != {$ObjectIdentity(1, cim:ACLineSegment)})
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
  paraphrases:
  - If the AC line segment $ObjectIdentity(1, cim:ACLineSegment) trips, which other substations still have a direct AC line segment to the substation $ObjectIdentity(0, cim:Substation)?
  - List the other substations that stay one AC line segment away from the substation $ObjectIdentity(0, cim:Substation) when the AC line segment $ObjectIdentity(1, cim:ACLineSegment) is out.
  - With the AC line segment $ObjectIdentity(1, cim:ACLineSegment) out, which other substations are still one AC line segment away from the substation $ObjectIdentity(0, cim:Substation)?
  - Can you show me the other substations that still share an AC line segment with the substation $ObjectIdentity(0, cim:Substation) if we lose the AC line segment $ObjectIdentity(1, cim:ACLineSegment)?
  - substations still one AC line segment away from substation $ObjectIdentity(0, cim:Substation) without AC line segment $ObjectIdentity(1, cim:ACLineSegment)

- name: Far end of an AC line segment
  description: The substation at the other end of an AC line segment from a given one.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(0, cim:Substation)} .
    {$ObjectIdentity(1, cim:ACLineSegment)} a cim:ACLineSegment .
    {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
  paraphrases:
  - Which substation does the AC line segment $ObjectIdentity(1, cim:ACLineSegment) lead to from the substation $ObjectIdentity(0, cim:Substation)?
  - Name the substation that the AC line segment $ObjectIdentity(1, cim:ACLineSegment) joins to the substation $ObjectIdentity(0, cim:Substation).
  - From the substation $ObjectIdentity(0, cim:Substation), which substation is at the other end of the AC line segment $ObjectIdentity(1, cim:ACLineSegment)?
  - Can you tell me which substation the AC line segment $ObjectIdentity(1, cim:ACLineSegment) connects the substation $ObjectIdentity(0, cim:Substation) to?
  - substation at the far end of AC line segment $ObjectIdentity(1, cim:ACLineSegment) from substation $ObjectIdentity(0, cim:Substation)

- name: Neighbouring bidding zones
  description: The bidding zones that share a border with a zone, whichever side of the border it is on.
  class: nc:BiddingZone
  family: list
  outputs:
  - {name: neighbour, type: "nc:BiddingZone"}
  sparql_template: |
    {$ObjectIdentity(0, nc:BiddingZone)} (^nc:BiddingZoneBorder.BiddingZoneOne/nc:BiddingZoneBorder.BiddingZoneTwo)
      |(^nc:BiddingZoneBorder.BiddingZoneTwo/nc:BiddingZoneBorder.BiddingZoneOne) ?neighbour .
  paraphrases:
  - Which bidding zones border the bidding zone $ObjectIdentity(0, nc:BiddingZone)?
  - List the bidding zones that share a border with the bidding zone $ObjectIdentity(0, nc:BiddingZone).
  - For the bidding zone $ObjectIdentity(0, nc:BiddingZone), what are the neighbouring bidding zones?
  - Can you tell me which bidding zones have a border with the bidding zone $ObjectIdentity(0, nc:BiddingZone)?
  - bidding zones bordering $ObjectIdentity(0, nc:BiddingZone)

- name: Generating capacity per substation in a region
  description: The total maximum operating power of the generating units in each substation of a region that has any.
  class: cim:Substation
  family: grouped
  outputs:
  - {name: substation, type: "cim:Substation"}
  - {name: capacity, type: "xsd:float"}
  sparql_template: |
    SELECT ?substation (SUM(?power) AS ?capacity) WHERE {
      ?substation cim:Substation.Region {$ObjectIdentity(0, cim:SubGeographicalRegion)} .
      ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation .
      ?unit cim:GeneratingUnit.maxOperatingP ?power .
    }
    GROUP BY ?substation
  paraphrases:
  - What is the total maximum operating power of the generating units in each substation that has any in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - Add up the maximum operating power of the generating units in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), by substation.
  - In the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), what is the total maximum operating power of each substation with generating units?
  - Can you break down the total maximum operating power of the generating units in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) by substation?
  - total maximum operating power of generating units in subregion $ObjectIdentity(0, cim:SubGeographicalRegion), by substation

- name: Generating capacity of a region
  description: The total maximum operating power of the generating units in the substations of a region.
  class: cim:GeneratingUnit
  family: aggregate
  outputs:
  - {name: capacity, type: "xsd:float"}
  sparql_template: |
    SELECT (SUM(?power) AS ?capacity) WHERE {
      ?substation cim:Substation.Region {$ObjectIdentity(0, cim:SubGeographicalRegion)} .
      ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation .
      ?unit cim:GeneratingUnit.maxOperatingP ?power .
    }
  paraphrases:
  - What is the total maximum operating power of the generating units in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - Add up the maximum operating power of all generating units in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion).
  - In the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), what is the combined maximum operating power of the generating units?
  - Can you give me the total maximum operating power of the generating units in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - total maximum operating power of generating units in subregion $ObjectIdentity(0, cim:SubGeographicalRegion)

- name: Normally open switches in a substation
  description: The switches of any kind in a substation that are open in normal operation.
  class: cim:Switch
  family: list
  outputs:
  - {name: switch, type: "cim:Switch"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} a cim:Substation .
    ?switch (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ {$ObjectIdentity(0, cim:Substation)} .
    ?switch cim:Switch.normalOpen ?open .
    FILTER(xsd:boolean(?open))
  paraphrases:
  - Which switches in the substation $ObjectIdentity(0, cim:Substation) are normally open?
  - List the normally open switches in the substation $ObjectIdentity(0, cim:Substation).
  - In the substation $ObjectIdentity(0, cim:Substation), which switches are normally open?
  - Can you show me the switches that are normally open in the substation $ObjectIdentity(0, cim:Substation)?
  - normally open switches in substation $ObjectIdentity(0, cim:Substation)

- name: Voltage levels of a substation
  description: The voltage levels of a substation, each with its nominal voltage.
  class: cim:VoltageLevel
  family: table
  outputs:
  - {name: level, type: "cim:VoltageLevel"}
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    ?level cim:VoltageLevel.Substation {$ObjectIdentity(0, cim:Substation)} ;
      cim:VoltageLevel.BaseVoltage/cim:BaseVoltage.nominalVoltage ?stated .
    BIND(xsd:float(?stated) AS ?voltage)
  paraphrases:
  - Which voltage levels does the substation $ObjectIdentity(0, cim:Substation) have, and what is the nominal voltage of each?
  - List the voltage levels in the substation $ObjectIdentity(0, cim:Substation) with their nominal voltages.
  - In the substation $ObjectIdentity(0, cim:Substation), what are the voltage levels and their nominal voltages?
  - Can you show me each voltage level of the substation $ObjectIdentity(0, cim:Substation) with its nominal voltage?
  - voltage levels in substation $ObjectIdentity(0, cim:Substation) with nominal voltages

- name: Substations in a region at a nominal voltage
  description: The substations in a region that have a voltage level of a given nominal voltage.
  class: cim:Substation
  family: list
  outputs:
  - {name: substation, type: "cim:Substation"}
  sparql_template: |
    ?substation cim:Substation.Region {$ObjectIdentity(0, cim:SubGeographicalRegion)} .
    ?level cim:VoltageLevel.Substation ?substation ;
      cim:VoltageLevel.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float)} .
  paraphrases:
  - Which substations in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) have a voltage level with a nominal voltage of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
  - List the substations in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) that have a voltage level of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV.
  - In the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), which substations have a voltage level of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
  - Can you find the substations with a voltage level of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - substations with $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV voltage level in subregion $ObjectIdentity(0, cim:SubGeographicalRegion)

- name: Current limits on a line
  description: The current limits on the equipment of a line, each with its value.
  class: cim:CurrentLimit
  family: table
  outputs:
  - {name: limit, type: "cim:CurrentLimit"}
  - {name: current, type: "xsd:float"}
  sparql_template: |
    ?set (cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment)
      /cim:Equipment.EquipmentContainer {$ObjectIdentity(0, cim:Line)} .
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    ?limit cim:OperationalLimit.OperationalLimitSet ?set ;
      cim:CurrentLimit.value ?current .
  paraphrases:
  - Which current limits apply to the line $ObjectIdentity(0, cim:Line), and what is the value of each?
  - List the current limits on the line $ObjectIdentity(0, cim:Line) with their values.
  - For the line $ObjectIdentity(0, cim:Line), what are the current limits and their values?
  - Can you show me each current limit on the line $ObjectIdentity(0, cim:Line) with its value?
  - current limits on line $ObjectIdentity(0, cim:Line) with values

- name: Lowest current limit on a line
  description: The lowest value among the current limits on the equipment of a line.
  class: cim:CurrentLimit
  family: aggregate
  outputs:
  - {name: lowest, type: "xsd:float"}
  sparql_template: |
    SELECT (MIN(?current) AS ?lowest) WHERE {
      ?set (cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment)
        /cim:Equipment.EquipmentContainer {$ObjectIdentity(0, cim:Line)} .
      {$ObjectIdentity(0, cim:Line)} a cim:Line .
      ?limit cim:OperationalLimit.OperationalLimitSet ?set ;
        cim:CurrentLimit.value ?current .
    }
  paraphrases:
  - What is the value of the lowest current limit on the line $ObjectIdentity(0, cim:Line)?
  - Give the lowest value among the current limits on the line $ObjectIdentity(0, cim:Line).
  - On the line $ObjectIdentity(0, cim:Line), how much current does the lowest current limit allow?
  - Can you tell me the value of the lowest current limit on the line $ObjectIdentity(0, cim:Line)?
  - lowest current limit value on line $ObjectIdentity(0, cim:Line)

- name: Transformers between two nominal voltages
  description: The power transformers with one end at each of two nominal voltages.
  class: cim:PowerTransformer
  family: list
  outputs:
  - {name: transformer, type: "cim:PowerTransformer"}
  sparql_template: |
    ?highEnd cim:TransformerEnd.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high)} ;
      cim:PowerTransformerEnd.PowerTransformer ?transformer .
    ?lowEnd cim:PowerTransformerEnd.PowerTransformer ?transformer ;
      cim:TransformerEnd.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low)} .
    FILTER(?highEnd != ?lowEnd)
    FILTER({$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high)} > {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low)})
  paraphrases:
  - Which power transformers connect the nominal voltages $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV and $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV?
  - List the power transformers with one end at a nominal voltage of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV and another at $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV.
  - Which power transformers step down from $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV to $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV?
  - Can you find the power transformers that link a nominal voltage of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV to one of $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV?
  - power transformers from $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV to $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV nominal

- name: Substations in a region without transformers
  description: The substations in a region that contain no power transformer.
  class: cim:Substation
  family: negation
  outputs:
  - {name: substation, type: "cim:Substation"}
  sparql_template: |
    ?substation cim:Substation.Region {$ObjectIdentity(0, cim:SubGeographicalRegion)} .
    FILTER NOT EXISTS {
      ?equipment (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation .
      FILTER EXISTS { ?equipment a cim:PowerTransformer }
    }
  paraphrases:
  - Which substations in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) have no power transformer?
  - List the substations in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) that contain no power transformers.
  - In the subregion $ObjectIdentity(0, cim:SubGeographicalRegion), which substations have no power transformer?
  - Can you find the substations without a power transformer in the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - substations without power transformers in subregion $ObjectIdentity(0, cim:SubGeographicalRegion)

# A measurement is recorded for a resource, or for the asset that is installed as it. Its mRID names its time series.
- name: Voltage measurements of a resource
  description: The voltage measurements of a resource or of its asset, with the mRIDs by which their time series are found.
  class: cim:Analog
  family: table
  outputs:
  - {name: measurement, type: "cim:Analog"}
  - {name: mrid, type: "xsd:string"}
  sparql_template: |
    ?measurement cim:Measurement.PowerSystemResource
      |cim:Measurement.Asset/(cim:Asset.PowerSystemResources|^cim:PowerSystemResource.Assets) {$ObjectIdentity(0, cim:PowerSystemResource)} .
    ?measurement cim:Measurement.measurementType ?type ;
      cim:IdentifiedObject.mRID ?mrid .
    FILTER(STR(?type) IN ("Voltage", "PhaseVoltage", "LineToLineVoltage", "LineToNeutralVoltage"))
  paraphrases:
  - Which voltage measurements does $ObjectIdentity(0, cim:PowerSystemResource) have, and under which mRIDs do I find their time series?
  - List the voltage measurements of $ObjectIdentity(0, cim:PowerSystemResource), with the mRIDs to look up their time series by.
  - For $ObjectIdentity(0, cim:PowerSystemResource), which measurements record voltage, and what are their mRIDs?
  - I need the voltage time series of $ObjectIdentity(0, cim:PowerSystemResource). Which measurements are they, and what are their mRIDs?
  - voltage measurements of $ObjectIdentity(0, cim:PowerSystemResource) with time series mRIDs

- name: Voltage measurements on one side of a substation
  description: The voltage measurements at a substation's terminals of one nominal voltage, with the mRIDs of their time series.
  class: cim:Analog
  family: table
  outputs:
  - {name: measurement, type: "cim:Analog"}
  - {name: mrid, type: "xsd:string"}
  sparql_template: |
    ?measurement cim:Measurement.measurementType ?type ;
      cim:IdentifiedObject.mRID ?mrid .
    FILTER(STR(?type) IN ("Voltage", "PhaseVoltage", "LineToLineVoltage", "LineToNeutralVoltage"))
    ?measurement (cim:Measurement.Terminal
      |cim:Measurement.Asset/(cim:Asset.PowerSystemResources|^cim:PowerSystemResource.Assets)/cim:AuxiliaryEquipment.Terminal)
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer/cim:Bay.VoltageLevel? ?level .
    ?level cim:VoltageLevel.Substation {$ObjectIdentity(0, cim:Substation)} ;
      cim:VoltageLevel.BaseVoltage/cim:BaseVoltage.nominalVoltage {$ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float)} .
  paraphrases:
  - Which voltage measurements are there on the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV side of the substation $ObjectIdentity(0, cim:Substation), and under which mRIDs do I find their time series?
  - List the voltage measurements on the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV side of the substation $ObjectIdentity(0, cim:Substation), with the mRIDs to look up their time series by.
  - In the substation $ObjectIdentity(0, cim:Substation), which measurements record the voltage on the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV side, and what are their mRIDs?
  - I need the voltage time series for the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV side of the substation $ObjectIdentity(0, cim:Substation). Which measurements are they, and what are their mRIDs?
  - voltage measurements on $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV side of substation $ObjectIdentity(0, cim:Substation) with time series mRIDs

# A grid has no sizes or prices, from which arithmetic is generated. `split` puts this small family on both sides.
- name: Turndown ratio of a generating unit
  description: The maximum operating power of a generating unit divided by its minimum.
  class: cim:GeneratingUnit
  family: arithmetic
  split: train
  outputs:
  - {name: ratio, type: "xsd:double"}
  sparql_template: |
    SELECT ?ratio WHERE {
      {$ObjectIdentity(0, cim:GeneratingUnit)} cim:GeneratingUnit.maxOperatingP ?maximum ;
        cim:GeneratingUnit.minOperatingP ?minimum .
      FILTER(?minimum > 0)
      BIND(xsd:double(?maximum) / ?minimum AS ?ratio)
    }
  paraphrases:
  - What is the ratio of maximum to minimum operating power of the generating unit $ObjectIdentity(0, cim:GeneratingUnit)?
  - Divide the maximum operating power of the generating unit $ObjectIdentity(0, cim:GeneratingUnit) by its minimum operating power.
  - For the generating unit $ObjectIdentity(0, cim:GeneratingUnit), what is the maximum operating power divided by the minimum?
  - Can you give me the ratio of the maximum operating power of the generating unit $ObjectIdentity(0, cim:GeneratingUnit) to its minimum?
  - ratio of maximum to minimum operating power of generating unit $ObjectIdentity(0, cim:GeneratingUnit)

- name: X/R ratio of an AC line segment
  description: The series reactance of an AC line segment divided by its series resistance.
  class: cim:ACLineSegment
  family: arithmetic
  split: test
  outputs:
  - {name: ratio, type: "xsd:double"}
  sparql_template: |
    SELECT ?ratio WHERE {
      {$ObjectIdentity(0, cim:ACLineSegment)} cim:ACLineSegment.x ?reactance ;
        cim:ACLineSegment.r ?resistance .
      FILTER(?resistance > 0)
      BIND(xsd:double(?reactance) / ?resistance AS ?ratio)
    }
  paraphrases:
  - What is the X/R ratio of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - Divide the series reactance of the AC line segment $ObjectIdentity(0, cim:ACLineSegment) by its series resistance.
  - For the AC line segment $ObjectIdentity(0, cim:ACLineSegment), what is the ratio of series reactance to series resistance?
  - Can you give me the X/R ratio of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - X/R ratio of AC line segment $ObjectIdentity(0, cim:ACLineSegment)
