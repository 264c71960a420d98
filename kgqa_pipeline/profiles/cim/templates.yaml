# Operators' questions that go beyond the generated templates. The patterns use only the properties
# and concrete classes that CGMES data states, so they need neither the ontology nor inference.
# A line reaches a substation through its equipment's terminals and their connectivity nodes, which
# lie in a voltage level or in one of its bays.
# Oxigraph reads whole classes for a path that starts with alternatives, so write `a/b?` and not
# `(a|a/b)`. A template's id is the hash of its query, so one whose query is rewritten needs `former_id`.
# The translations are model-written.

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
  translations:
    nb:
      name: Transformatorer i en stasjon
      paraphrases:
      - Hvilke krafttransformatorer er det i stasjonen $ObjectIdentity(0, cim:Substation)?
      - List opp krafttransformatorene i stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Transformatoren in einem Umspannwerk
      paraphrases:
      - Welche Leistungstransformatoren gibt es im Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Nenne die Leistungstransformatoren im Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Lines connected to a substation
  former_id: template_list_0b3d929f67ff7174e2375ab5674c3f14
  description: The lines that have a terminal in a substation.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
  paraphrases:
  - Which lines are connected to the substation $ObjectIdentity(0, cim:Substation)?
  - List the lines that connect to the substation $ObjectIdentity(0, cim:Substation).
  - At the substation $ObjectIdentity(0, cim:Substation), which lines are connected?
  - Can you show me every line connected to the substation $ObjectIdentity(0, cim:Substation)?
  - lines connected to substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Linjer tilknyttet en stasjon
      paraphrases:
      - Hvilke linjer er koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - List opp linjene som er tilknyttet stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Leitungen an einem Umspannwerk
      paraphrases:
      - Welche Leitungen sind an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen?
      - Nenne die Leitungen, die an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen sind.

- name: Number of lines connected to a substation
  former_id: template_count_a810ca635a4cd3b7ac897462bef5f846
  description: How many lines have a terminal in a substation.
  class: cim:Line
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?line) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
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
  translations:
    nb:
      name: Antall linjer tilknyttet en stasjon
      paraphrases:
      - Hvor mange linjer er koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Tell linjene som er tilknyttet stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Anzahl der Leitungen an einem Umspannwerk
      paraphrases:
      - Wie viele Leitungen sind an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen?
      - Zähle die Leitungen, die an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen sind.

- name: Substations one line away
  former_id: template_list_131cfa573c85ccfb1d9182b394b10069
  description: The other substations on the lines that connect to a substation.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode
      /cim:Terminal.ConductingEquipment/cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer/^cim:Terminal.ConductingEquipment
      /cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
  paraphrases:
  - Which other substations are directly connected to the substation $ObjectIdentity(0, cim:Substation) by a line?
  - List the substations that have a direct line to the substation $ObjectIdentity(0, cim:Substation).
  - Which substations do the lines from the substation $ObjectIdentity(0, cim:Substation) go to?
  - Can you show me the other substations that share a line with the substation $ObjectIdentity(0, cim:Substation)?
  - substations with a direct line to substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Stasjoner én linje unna
      paraphrases:
      - Hvilke andre stasjoner er direkte koblet til stasjonen $ObjectIdentity(0, cim:Substation) med en linje?
      - List opp de andre stasjonene som har en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Direkt benachbarte Umspannwerke
      paraphrases:
      - Welche anderen Umspannwerke sind über eine Leitung direkt mit dem Umspannwerk $ObjectIdentity(0, cim:Substation) verbunden?
      - Nenne die anderen Umspannwerke mit einer direkten Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Lines between two substations
  former_id: template_list_c3fa432406e99f31bbdaadc2e5f37bd1
  description: The lines that have a terminal in each of two substations.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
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
  translations:
    nb:
      name: Linjer mellom to stasjoner
      paraphrases:
      - Hvilke linjer går direkte mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - List opp linjene som forbinder stasjonen $ObjectIdentity(0, cim:Substation) direkte med stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Leitungen zwischen zwei Umspannwerken
      paraphrases:
      - Welche Leitungen verbinden das Umspannwerk $ObjectIdentity(0, cim:Substation) direkt mit dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne die direkten Leitungen zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation).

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
  translations:
    nb:
      name: Stasjoner i endene av en linje
      paraphrases:
      - Hvilke stasjoner går linjen $ObjectIdentity(0, cim:Line) mellom?
      - List opp stasjonene som linjen $ObjectIdentity(0, cim:Line) forbinder.
    de:
      name: Umspannwerke an den Enden einer Leitung
      paraphrases:
      - Welche Umspannwerke verbindet die Leitung $ObjectIdentity(0, cim:Line)?
      - Nenne die Umspannwerke, an die die Leitung $ObjectIdentity(0, cim:Line) angeschlossen ist.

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
  translations:
    nb:
      name: Linjer mellom to regioner
      paraphrases:
      - Hvilke linjer forbinder delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) med delregionen $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - List opp linjene mellom delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) og delregionen $ObjectIdentity(1, cim:SubGeographicalRegion).
    de:
      name: Leitungen zwischen zwei Regionen
      paraphrases:
      - Welche Leitungen verbinden die Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) mit der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - Nenne die Leitungen zwischen der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) und der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion).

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
  - Can you show me the AC line segments between the subregions $ObjectIdentity(0, cim:SubGeographicalRegion) and $ObjectIdentity(1, cim:SubGeographicalRegion), with their end substations?
  - AC line segments between subregion $ObjectIdentity(0, cim:SubGeographicalRegion) and subregion $ObjectIdentity(1, cim:SubGeographicalRegion), with end substations
  translations:
    nb:
      name: AC-linjesegmenter mellom to regioner
      paraphrases:
      - Hvilke AC-linjesegmenter går mellom delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) og delregionen $ObjectIdentity(1, cim:SubGeographicalRegion), og hvilke stasjoner forbinder de?
      - List opp AC-linjesegmentene mellom delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) og delregionen $ObjectIdentity(1, cim:SubGeographicalRegion) med stasjonen i hver ende.
    de:
      name: AC-Leitungsabschnitte zwischen zwei Regionen
      paraphrases:
      - Welche AC-Leitungsabschnitte verlaufen zwischen der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) und der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion), und welche Umspannwerke verbinden sie?
      - Nenne die AC-Leitungsabschnitte zwischen der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) und der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion) mit den Umspannwerken an beiden Enden.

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
  translations:
    nb:
      name: Linjer ut av en region
      paraphrases:
      - Hvilke linjer forbinder delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) med en annen delregion?
      - List opp linjene som går fra delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) til andre delregioner.
    de:
      name: Leitungen aus einer Region heraus
      paraphrases:
      - Welche Leitungen verbinden die Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) mit einer anderen Teilregion?
      - Nenne die Leitungen, die aus der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) in andere Teilregionen führen.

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
  - List the subregions that have a direct line to the subregion $ObjectIdentity(0, cim:SubGeographicalRegion).
  - Which other subregions do the lines from the subregion $ObjectIdentity(0, cim:SubGeographicalRegion) go to?
  - Can you tell me which other subregions have a direct line to the subregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
  - other subregions with a direct line to subregion $ObjectIdentity(0, cim:SubGeographicalRegion)
  translations:
    nb:
      name: Regioner én linje unna
      paraphrases:
      - Hvilke andre delregioner er direkte koblet til delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) med en linje?
      - List opp de andre delregionene som har en direkte linje til delregionen $ObjectIdentity(0, cim:SubGeographicalRegion).
    de:
      name: Direkt verbundene Regionen
      paraphrases:
      - Welche anderen Teilregionen sind über eine Leitung direkt mit der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) verbunden?
      - Nenne die anderen Teilregionen mit einer direkten Leitung in die Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion).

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
  - What are the resistance and reactance of each AC line segment between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - Can you give me the resistance and reactance of each AC line segment between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - resistance and reactance of each AC line segment between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Impedanser mellom to stasjoner
      paraphrases:
      - Hvilke AC-linjesegmenter går mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation), og hvilken resistans og reaktans har de?
      - List opp AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation) med resistans og reaktans.
    de:
      name: Impedanzen zwischen zwei Umspannwerken
      paraphrases:
      - Welche AC-Leitungsabschnitte verlaufen zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation), und welchen Wirkwiderstand und welche Reaktanz haben sie?
      - Nenne die AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation) mit Wirkwiderstand und Reaktanz.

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
  translations:
    nb:
      name: Antall forbindelser mellom to stasjoner
      paraphrases:
      - Hvor mange AC-linjesegmenter går direkte mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - Tell AC-linjesegmentene som går direkte mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Anzahl der Stromkreise zwischen zwei Umspannwerken
      paraphrases:
      - Wie viele AC-Leitungsabschnitte verlaufen direkt zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Zähle die AC-Leitungsabschnitte, die das Umspannwerk $ObjectIdentity(0, cim:Substation) direkt mit dem Umspannwerk $ObjectIdentity(1, cim:Substation) verbinden.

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
  - Between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation), what is the lowest current limit on any AC line segment?
  - Can you tell me the value of the lowest current limit on any AC line segment between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation)?
  - lowest current limit value on AC line segments between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Laveste strømgrense mellom to stasjoner
      paraphrases:
      - Hva er den laveste strømgrensen, i ampere, på AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - Oppgi den laveste strømgrensen i ampere på AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Niedrigster Stromgrenzwert zwischen zwei Umspannwerken
      paraphrases:
      - Wie viel Ampere beträgt der niedrigste Stromgrenzwert der AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne den niedrigsten Stromgrenzwert in Ampere auf den AC-Leitungsabschnitten zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation).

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
  - What is the base voltage of the AC line segments between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - Give the base voltage of the AC line segments between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation).
  - Between the substation $ObjectIdentity(0, cim:Substation) and the substation $ObjectIdentity(1, cim:Substation), what is the base voltage of the AC line segments?
  - Can you tell me the base voltage of the AC line segments from the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation)?
  - base voltage of AC line segments between substation $ObjectIdentity(0, cim:Substation) and substation $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Basisspenning mellom to stasjoner
      paraphrases:
      - Hvilken basisspenning har AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - Oppgi basisspenningen til AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Basisspannung zwischen zwei Umspannwerken
      paraphrases:
      - Welche Basisspannung haben die AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne die Basisspannung der AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation).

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
  - List the substations that are directly connected by AC line segments to both $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation).
  - Through which substations can power go from the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation) over exactly two AC line segments?
  - Can you find the substations with AC line segments to both $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - substations with AC line segments to both $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Stasjoner mellom to andre
      paraphrases:
      - Hvilke andre stasjoner har et direkte AC-linjesegment til både stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - List opp de andre stasjonene som har et direkte AC-linjesegment til både stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Umspannwerke zwischen zwei anderen
      paraphrases:
      - Welche anderen Umspannwerke haben einen direkten AC-Leitungsabschnitt sowohl zum Umspannwerk $ObjectIdentity(0, cim:Substation) als auch zum Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne die anderen Umspannwerke, die über je einen AC-Leitungsabschnitt direkt mit dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation) verbunden sind.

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
  - List the substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) that are connected to the substation $ObjectIdentity(0, cim:Substation) by an AC line segment.
  - Which substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) do the AC line segments from the substation $ObjectIdentity(0, cim:Substation) go to?
  - Can you show me the other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion) that share an AC line segment with the substation $ObjectIdentity(0, cim:Substation)?
  - substations in subregion $ObjectIdentity(1, cim:SubGeographicalRegion) connected to substation $ObjectIdentity(0, cim:Substation) by an AC line segment
  translations:
    nb:
      name: Nabostasjoner i en region
      paraphrases:
      - Hvilke andre stasjoner i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion) har et direkte AC-linjesegment til stasjonen $ObjectIdentity(0, cim:Substation)?
      - List opp de andre stasjonene i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion) som har et direkte AC-linjesegment til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Benachbarte Umspannwerke in einer Region
      paraphrases:
      - Welche anderen Umspannwerke in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion) haben einen direkten AC-Leitungsabschnitt zum Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Nenne die anderen Umspannwerke in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion), die über einen AC-Leitungsabschnitt direkt mit dem Umspannwerk $ObjectIdentity(0, cim:Substation) verbunden sind.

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
  translations:
    nb:
      name: AC-linjesegmenter fra en stasjon til en region
      paraphrases:
      - Hvilke AC-linjesegmenter går fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - List opp AC-linjesegmentene fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion).
    de:
      name: AC-Leitungsabschnitte von einem Umspannwerk in eine Region
      paraphrases:
      - Welche AC-Leitungsabschnitte führen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - Nenne die AC-Leitungsabschnitte vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion).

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
  translations:
    nb:
      name: AC-linjesegmenter på én spenning i en stasjon
      paraphrases:
      - Hvilke AC-linjesegmenter på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV er koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - List opp AC-linjesegmentene på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV som er tilknyttet stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: AC-Leitungsabschnitte einer Nennspannung an einem Umspannwerk
      paraphrases:
      - Welche AC-Leitungsabschnitte mit $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV sind an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen?
      - Nenne die AC-Leitungsabschnitte mit $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV, die an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen sind.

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
  - List the substations that have a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment to the substation $ObjectIdentity(0, cim:Substation).
  - Where do the $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segments from the substation $ObjectIdentity(0, cim:Substation) go?
  - Can you show me the other substations that share a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment with the substation $ObjectIdentity(0, cim:Substation)?
  - substations connected to substation $ObjectIdentity(0, cim:Substation) by a $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV AC line segment
  translations:
    nb:
      name: Nabostasjoner på én spenning
      paraphrases:
      - Hvilke andre stasjoner er koblet til stasjonen $ObjectIdentity(0, cim:Substation) med et AC-linjesegment på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
      - List opp de andre stasjonene som har et AC-linjesegment på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Benachbarte Umspannwerke auf einer Nennspannung
      paraphrases:
      - Welche anderen Umspannwerke sind über einen AC-Leitungsabschnitt mit $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV an das Umspannwerk $ObjectIdentity(0, cim:Substation) angebunden?
      - Nenne die anderen Umspannwerke, zu denen vom Umspannwerk $ObjectIdentity(0, cim:Substation) ein AC-Leitungsabschnitt mit $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV führt.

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
  translations:
    nb:
      name: Motstående ender av AC-linjesegmentene i en stasjon
      paraphrases:
      - Hvilke AC-linjesegmenter går fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner, og hvor går hvert av dem?
      - List opp AC-linjesegmentene fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner, med stasjonen i den andre enden.
    de:
      name: Gegenstationen der AC-Leitungsabschnitte eines Umspannwerks
      paraphrases:
      - Welche AC-Leitungsabschnitte führen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken, und wohin führen sie jeweils?
      - Nenne die AC-Leitungsabschnitte vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken, jeweils mit dem Umspannwerk am anderen Ende.

- name: Neighbour with the most generating capacity
  former_id: template_superlative_84147c4d8f38c0f09908108765699a84
  description: Of the substations one AC line segment away, that with the highest total maximum operating power.
  class: cim:Substation
  family: superlative
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    SELECT ?neighbour WHERE {
      {
        SELECT DISTINCT ?neighbour ?unit ?power WHERE {
          {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
            /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
          ?segment a cim:ACLineSegment .
          ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
            /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
          FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
          ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?neighbour ;
            cim:GeneratingUnit.maxOperatingP ?power .
        }
      }
    }
    GROUP BY ?neighbour
    ORDER BY DESC(SUM(?power))
    LIMIT 1
  paraphrases:
  - Which of the substations with an AC line segment to $ObjectIdentity(0, cim:Substation) has the highest total maximum operating power?
  - Name the substation with an AC line segment to $ObjectIdentity(0, cim:Substation) that has the most generating capacity.
  - Of the substations with an AC line segment to $ObjectIdentity(0, cim:Substation), which has the most generating capacity?
  - Can you tell me which of the substations connected to $ObjectIdentity(0, cim:Substation) by an AC line segment has the most generating capacity?
  - substation with the most generating capacity among those with an AC line segment to $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Nabostasjonen med størst produksjonskapasitet
      paraphrases:
      - Hvilken stasjon ett AC-linjesegment unna stasjonen $ObjectIdentity(0, cim:Substation) har høyest samlet maksimal driftseffekt?
      - Hvilken av stasjonene med et direkte AC-linjesegment til stasjonen $ObjectIdentity(0, cim:Substation) har høyest samlet maksimal driftseffekt?
    de:
      name: Nachbar mit der größten Erzeugungsleistung
      paraphrases:
      - In welchem Umspannwerk, das ein AC-Leitungsabschnitt direkt mit dem Umspannwerk $ObjectIdentity(0, cim:Substation) verbindet, haben die Erzeugungseinheiten zusammen die höchste maximale Betriebsleistung?
      - Betrachte die Umspannwerke mit einem direkten AC-Leitungsabschnitt zum Umspannwerk $ObjectIdentity(0, cim:Substation). In welchem ist die gesamte maximale Betriebsleistung der Erzeugungseinheiten am höchsten?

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
  - Can you show me which AC line segments are left at the substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips?
  - AC line segments left at substation $ObjectIdentity(0, cim:Substation) if AC line segment $ObjectIdentity(1, cim:ACLineSegment) trips
  translations:
    nb:
      name: AC-linjesegmenter som står igjen etter et utfall
      paraphrases:
      - Hvis AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment) faller ut, hvilke andre AC-linjesegmenter er fortsatt koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Hvilke andre AC-linjesegmenter er fortsatt tilknyttet stasjonen $ObjectIdentity(0, cim:Substation) ved utfall av AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment)?
    de:
      name: Verbleibende AC-Leitungsabschnitte nach einem Ausfall
      paraphrases:
      - Welche anderen AC-Leitungsabschnitte sind noch an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen, wenn der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) ausfällt?
      - Angenommen, der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) fällt aus. Welche anderen AC-Leitungsabschnitte führen dann noch zum Umspannwerk $ObjectIdentity(0, cim:Substation)?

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
  - List the substations that still have an AC line segment to the substation $ObjectIdentity(0, cim:Substation) when $ObjectIdentity(1, cim:ACLineSegment) is out.
  - With $ObjectIdentity(1, cim:ACLineSegment) out, which substations are still connected to the substation $ObjectIdentity(0, cim:Substation) by an AC line segment?
  - Can you show me the other substations that still share an AC line segment with the substation $ObjectIdentity(0, cim:Substation) if we lose the AC line segment $ObjectIdentity(1, cim:ACLineSegment)?
  - substations still connected to substation $ObjectIdentity(0, cim:Substation) by an AC line segment if $ObjectIdentity(1, cim:ACLineSegment) trips
  translations:
    nb:
      name: Nabostasjoner som står igjen etter et utfall
      paraphrases:
      - Hvis AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment) faller ut, hvilke andre stasjoner har fortsatt et direkte AC-linjesegment til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Hvilke andre stasjoner har fortsatt et direkte AC-linjesegment til stasjonen $ObjectIdentity(0, cim:Substation) ved utfall av AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment)?
    de:
      name: Verbleibende Nachbarn nach einem Ausfall
      paraphrases:
      - Welche anderen Umspannwerke haben noch einen direkten AC-Leitungsabschnitt zum Umspannwerk $ObjectIdentity(0, cim:Substation), wenn der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) ausfällt?
      - Angenommen, der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) fällt aus. Welche anderen Umspannwerke haben dann noch einen direkten AC-Leitungsabschnitt zum Umspannwerk $ObjectIdentity(0, cim:Substation)?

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
  - Name the substation at the other end of the AC line segment $ObjectIdentity(1, cim:ACLineSegment) from the substation $ObjectIdentity(0, cim:Substation).
  - From the substation $ObjectIdentity(0, cim:Substation), which substation is at the other end of the AC line segment $ObjectIdentity(1, cim:ACLineSegment)?
  - Can you tell me which substation the AC line segment $ObjectIdentity(1, cim:ACLineSegment) connects the substation $ObjectIdentity(0, cim:Substation) to?
  - substation at the far end of AC line segment $ObjectIdentity(1, cim:ACLineSegment) from substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Motstående ende av et AC-linjesegment
      paraphrases:
      - Hvilken stasjon går AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment) til fra stasjonen $ObjectIdentity(0, cim:Substation)?
      - Hvilken stasjon ligger i den andre enden av AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment), sett fra stasjonen $ObjectIdentity(0, cim:Substation)?
    de:
      name: Gegenstation eines AC-Leitungsabschnitts
      paraphrases:
      - Zu welchem Umspannwerk führt der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) vom Umspannwerk $ObjectIdentity(0, cim:Substation) aus?
      - Welches Umspannwerk verbindet der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) mit dem Umspannwerk $ObjectIdentity(0, cim:Substation)?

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
  translations:
    nb:
      name: Tilgrensende budområder
      paraphrases:
      - Hvilke budområder grenser til budområdet $ObjectIdentity(0, nc:BiddingZone)?
      - List opp budområdene som grenser til budområdet $ObjectIdentity(0, nc:BiddingZone).
    de:
      name: Benachbarte Gebotszonen
      paraphrases:
      - Welche Gebotszonen grenzen an die Gebotszone $ObjectIdentity(0, nc:BiddingZone)?
      - Nenne die Gebotszonen, die an die Gebotszone $ObjectIdentity(0, nc:BiddingZone) grenzen.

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
  translations:
    nb:
      name: Produksjonskapasitet per stasjon i en region
      paraphrases:
      - Hva er samlet maksimal driftseffekt for produksjonsenhetene i hver stasjon som har slike i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion)?
      - Oppgi samlet maksimal driftseffekt per stasjon for produksjonsenhetene i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion).
    de:
      name: Erzeugungsleistung je Umspannwerk in einer Region
      paraphrases:
      - Wie hoch ist je Umspannwerk die gesamte maximale Betriebsleistung der Erzeugungseinheiten in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
      - Nenne für jedes Umspannwerk mit Erzeugungseinheiten in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) deren gesamte maximale Betriebsleistung.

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
  translations:
    nb:
      name: Produksjonskapasitet i en region
      paraphrases:
      - Hva er samlet maksimal driftseffekt for produksjonsenhetene i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion)?
      - Summer maksimal driftseffekt for produksjonsenhetene i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion).
    de:
      name: Erzeugungsleistung einer Region
      paraphrases:
      - Wie hoch ist die gesamte maximale Betriebsleistung der Erzeugungseinheiten in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion)?
      - Nenne die Summe der maximalen Betriebsleistungen der Erzeugungseinheiten in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion).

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
  translations:
    nb:
      name: Normalt åpne brytere i en stasjon
      paraphrases:
      - Hvilke brytere i stasjonen $ObjectIdentity(0, cim:Substation) er normalt åpne?
      - List opp bryterne i stasjonen $ObjectIdentity(0, cim:Substation) som normalt er åpne.
    de:
      name: Normalerweise geöffnete Schalter in einem Umspannwerk
      paraphrases:
      - Welche Schalter im Umspannwerk $ObjectIdentity(0, cim:Substation) sind normalerweise geöffnet?
      - Nenne die Schalter im Umspannwerk $ObjectIdentity(0, cim:Substation), die normalerweise geöffnet sind.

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
  translations:
    nb:
      name: Spenningsnivåer i en stasjon
      paraphrases:
      - Hvilke spenningsnivåer har stasjonen $ObjectIdentity(0, cim:Substation), og hvilken nominell spenning har hvert av dem?
      - List opp spenningsnivåene i stasjonen $ObjectIdentity(0, cim:Substation) med nominell spenning.
    de:
      name: Spannungsebenen eines Umspannwerks
      paraphrases:
      - Welche Spannungsebenen hat das Umspannwerk $ObjectIdentity(0, cim:Substation), und welche Nennspannung haben sie jeweils?
      - Nenne die Spannungsebenen im Umspannwerk $ObjectIdentity(0, cim:Substation) mit ihrer Nennspannung.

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
  translations:
    nb:
      name: Stasjoner i en region på én spenning
      paraphrases:
      - Hvilke stasjoner i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) har et spenningsnivå med nominell spenning $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
      - List opp stasjonene i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) som har et spenningsnivå med nominell spenning $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV.
    de:
      name: Umspannwerke einer Nennspannung in einer Region
      paraphrases:
      - Welche Umspannwerke in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) haben eine Spannungsebene mit einer Nennspannung von $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV?
      - Nenne die Umspannwerke in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion), die eine Spannungsebene mit $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV Nennspannung haben.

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
  translations:
    nb:
      name: Strømgrenser på en linje
      paraphrases:
      - Hvilke strømgrenser gjelder for linjen $ObjectIdentity(0, cim:Line), og hvilken verdi har de?
      - List opp strømgrensene for linjen $ObjectIdentity(0, cim:Line) med verdi.
    de:
      name: Stromgrenzwerte einer Leitung
      paraphrases:
      - Welche Stromgrenzwerte gelten für die Leitung $ObjectIdentity(0, cim:Line), und wie hoch sind sie jeweils?
      - Nenne die Stromgrenzwerte der Leitung $ObjectIdentity(0, cim:Line) mit ihrem Wert.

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
  - What is the lowest current limit on the line $ObjectIdentity(0, cim:Line)?
  - Can you tell me the value of the lowest current limit on the line $ObjectIdentity(0, cim:Line)?
  - lowest current limit value on line $ObjectIdentity(0, cim:Line)
  translations:
    nb:
      name: Laveste strømgrense på en linje
      paraphrases:
      - Hvor høy er den laveste strømgrensen på linjen $ObjectIdentity(0, cim:Line)?
      - Oppgi verdien av den laveste strømgrensen på linjen $ObjectIdentity(0, cim:Line).
    de:
      name: Niedrigster Stromgrenzwert einer Leitung
      paraphrases:
      - Wie hoch ist der niedrigste Stromgrenzwert der Leitung $ObjectIdentity(0, cim:Line)?
      - Nenne den Wert des niedrigsten Stromgrenzwerts der Leitung $ObjectIdentity(0, cim:Line).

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
  translations:
    nb:
      name: Transformatorer mellom to spenninger
      paraphrases:
      - Hvilke krafttransformatorer forbinder de nominelle spenningene $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV og $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV?
      - List opp krafttransformatorene mellom de nominelle spenningene $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV og $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV.
    de:
      name: Transformatoren zwischen zwei Nennspannungen
      paraphrases:
      - Welche Leistungstransformatoren verbinden die Nennspannungen $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV und $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV?
      - Nenne die Leistungstransformatoren zwischen den Nennspannungen $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, high) kV und $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float, low) kV.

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
  translations:
    nb:
      name: Stasjoner uten transformatorer i en region
      paraphrases:
      - Hvilke stasjoner i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion) har ingen krafttransformator?
      - List opp stasjonene uten krafttransformator i delregionen $ObjectIdentity(0, cim:SubGeographicalRegion).
    de:
      name: Umspannwerke ohne Transformatoren in einer Region
      paraphrases:
      - Welche Umspannwerke in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion) haben keinen Leistungstransformator?
      - Nenne die Umspannwerke ohne Leistungstransformator in der Teilregion $ObjectIdentity(0, cim:SubGeographicalRegion).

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
  translations:
    nb:
      name: Spenningsmålinger for en ressurs
      paraphrases:
      - Hvilke spenningsmålinger har $ObjectIdentity(0, cim:PowerSystemResource), og under hvilke mRID-er finner jeg tidsseriene deres?
      - List opp spenningsmålingene for $ObjectIdentity(0, cim:PowerSystemResource) med mRID-ene til tidsseriene.
    de:
      name: Spannungsmessungen einer Ressource
      paraphrases:
      - Welche Spannungsmessungen hat $ObjectIdentity(0, cim:PowerSystemResource), und unter welchen mRIDs finde ich ihre Zeitreihen?
      - Nenne die Spannungsmessungen von $ObjectIdentity(0, cim:PowerSystemResource) mit den mRIDs ihrer Zeitreihen.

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
  translations:
    nb:
      name: Spenningsmålinger på én side av en stasjon
      paraphrases:
      - Hvilke spenningsmålinger finnes på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV i stasjonen $ObjectIdentity(0, cim:Substation), og under hvilke mRID-er finner jeg tidsseriene deres?
      - List opp spenningsmålingene på $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV i stasjonen $ObjectIdentity(0, cim:Substation) med mRID-ene til tidsseriene.
    de:
      name: Spannungsmessungen auf einer Seite eines Umspannwerks
      paraphrases:
      - Welche Spannungsmessungen gibt es im Umspannwerk $ObjectIdentity(0, cim:Substation) auf $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV, und unter welchen mRIDs finde ich ihre Zeitreihen?
      - Nenne die Spannungsmessungen auf $ValueFilter(cim:BaseVoltage, cim:BaseVoltage.nominalVoltage, xsd:float) kV im Umspannwerk $ObjectIdentity(0, cim:Substation) mit den mRIDs ihrer Zeitreihen.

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
  translations:
    nb:
      name: Reguleringsforhold for en produksjonsenhet
      paraphrases:
      - Hva er forholdet mellom maksimal og minimal driftseffekt for produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit)?
      - Del maksimal driftseffekt på minimal driftseffekt for produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit).
    de:
      name: Regelverhältnis einer Erzeugungseinheit
      paraphrases:
      - Wie groß ist das Verhältnis von maximaler zu minimaler Betriebsleistung der Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit)?
      - Teile die maximale Betriebsleistung der Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit) durch ihre minimale Betriebsleistung.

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
  translations:
    nb:
      name: X/R-forhold for et AC-linjesegment
      paraphrases:
      - Hva er X/R-forholdet til AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment)?
      - Oppgi forholdet mellom reaktans og resistans for AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment).
    de:
      name: X/R-Verhältnis eines AC-Leitungsabschnitts
      paraphrases:
      - Welches X/R-Verhältnis hat der AC-Leitungsabschnitt $ObjectIdentity(0, cim:ACLineSegment)?
      - Nenne das Verhältnis von Reaktanz zu Wirkwiderstand für den AC-Leitungsabschnitt $ObjectIdentity(0, cim:ACLineSegment).
