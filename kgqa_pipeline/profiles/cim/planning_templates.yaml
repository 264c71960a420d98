# What planners and operators ask about a thing's surroundings in the grid, its limits and its power flow results.
# The queries are written as those in templates.yaml are. The translations are model-written.

- name: Number of neighbours of a substation
  description: How many other substations a line joins to a substation.
  class: cim:Substation
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?neighbour) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?line ^cim:Equipment.EquipmentContainer
        /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
      FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    }
  paraphrases:
  - How many substations have a direct line to the substation $ObjectIdentity(0, cim:Substation)?
  - Count the substations that have a direct line to the substation $ObjectIdentity(0, cim:Substation).
  - How many neighbouring substations is the substation $ObjectIdentity(0, cim:Substation) connected to by a line?
  - Can you tell me how many other substations the lines from the substation $ObjectIdentity(0, cim:Substation) go to?
  - number of substations with a direct line to substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Antall nabostasjoner
      paraphrases:
      - Hvor mange stasjoner har en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Tell stasjonene som har en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Anzahl der benachbarten Umspannwerke
      paraphrases:
      - Wie viele Umspannwerke haben eine direkte Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Zähle die Umspannwerke mit einer direkten Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Neighbours of a substation with their regions
  description: The other substations that a line joins to a substation, each with its region.
  class: cim:Substation
  family: table
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  - {name: region, type: "cim:SubGeographicalRegion"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?neighbour cim:Substation.Region ?region .
  paraphrases:
  - Which substations have a direct line to the substation $ObjectIdentity(0, cim:Substation), and which subregion is each in?
  - List the substations that have a direct line to the substation $ObjectIdentity(0, cim:Substation), with their subregions.
  - Which substations do the lines from the substation $ObjectIdentity(0, cim:Substation) go to, and what subregions are they in?
  - Can you show me the substations with a direct line to the substation $ObjectIdentity(0, cim:Substation), and the subregion of each?
  - substations with a direct line to substation $ObjectIdentity(0, cim:Substation), with their subregions
  translations:
    nb:
      name: Nabostasjoner med region
      paraphrases:
      - Hvilke stasjoner har en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation), og hvilken delregion ligger de i?
      - List opp stasjonene med en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation), med delregion.
    de:
      name: Benachbarte Umspannwerke mit Region
      paraphrases:
      - Welche Umspannwerke haben eine direkte Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation), und in welcher Teilregion liegen sie jeweils?
      - Nenne die Umspannwerke mit einer direkten Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation), jeweils mit ihrer Teilregion.

- name: Circuits to each neighbour
  description: How many lines join a substation to each of its neighbours.
  class: cim:Substation
  family: grouped
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT ?neighbour (COUNT(DISTINCT ?line) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?line ^cim:Equipment.EquipmentContainer
        /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
      FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    }
    GROUP BY ?neighbour
  paraphrases:
  - How many lines run from the substation $ObjectIdentity(0, cim:Substation) to each neighbouring substation?
  - Count the lines from the substation $ObjectIdentity(0, cim:Substation) to each of its neighbouring substations.
  - Which substations have a direct line to the substation $ObjectIdentity(0, cim:Substation), and how many such lines does each have?
  - Can you tell me how many lines the substation $ObjectIdentity(0, cim:Substation) has to each neighbouring substation?
  - number of lines from substation $ObjectIdentity(0, cim:Substation) to each neighbouring substation
  translations:
    nb:
      name: Antall linjer til hver nabostasjon
      paraphrases:
      - Hvor mange linjer går fra stasjonen $ObjectIdentity(0, cim:Substation) til hver nabostasjon?
      - Tell linjene fra stasjonen $ObjectIdentity(0, cim:Substation) til hver av nabostasjonene.
    de:
      name: Leitungen zu jedem Nachbarn
      paraphrases:
      - Wie viele Leitungen führen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu jedem benachbarten Umspannwerk?
      - Zähle die Leitungen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu jedem benachbarten Umspannwerk.

- name: Neighbours with parallel lines
  description: The substations that several lines join to a substation.
  class: cim:Substation
  family: comparison
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    SELECT ?neighbour WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?line ^cim:Equipment.EquipmentContainer
        /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
      FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    }
    GROUP BY ?neighbour
    HAVING(COUNT(DISTINCT ?line) > 1)
  paraphrases:
  - Which substations are connected to the substation $ObjectIdentity(0, cim:Substation) by more than one line?
  - List the substations that have two or more direct lines to the substation $ObjectIdentity(0, cim:Substation).
  - To which substations does the substation $ObjectIdentity(0, cim:Substation) have more than one line?
  - Can you show me the substations with at least two direct lines to the substation $ObjectIdentity(0, cim:Substation)?
  - substations with more than one direct line to substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Nabostasjoner med parallelle linjer
      paraphrases:
      - Hvilke stasjoner er koblet til stasjonen $ObjectIdentity(0, cim:Substation) med mer enn én linje?
      - List opp stasjonene som har minst to direkte linjer til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Nachbarn mit parallelen Leitungen
      paraphrases:
      - Welche Umspannwerke sind über mehr als eine Leitung mit dem Umspannwerk $ObjectIdentity(0, cim:Substation) verbunden?
      - Nenne die Umspannwerke mit mindestens zwei direkten Leitungen zum Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Neighbours with generation
  description: The substations with generating units that a line joins to a substation.
  class: cim:Substation
  family: list
  outputs:
  - {name: neighbour, type: "cim:Substation"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?neighbour ;
      cim:GeneratingUnit.maxOperatingP ?power .
  paraphrases:
  - Which substations with a direct line to the substation $ObjectIdentity(0, cim:Substation) have generating units?
  - List the substations that have generating units and a direct line to the substation $ObjectIdentity(0, cim:Substation).
  - Of the substations with a direct line to the substation $ObjectIdentity(0, cim:Substation), which have generation?
  - Can you tell me which of the substations with a direct line to the substation $ObjectIdentity(0, cim:Substation) have generation?
  - substations with generation and a direct line to substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Nabostasjoner med produksjon
      paraphrases:
      - Hvilke stasjoner med en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation) har produksjonsenheter?
      - List opp stasjonene som har produksjonsenheter og en direkte linje til stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Nachbarn mit Erzeugung
      paraphrases:
      - Welche Umspannwerke mit einer direkten Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation) haben Erzeugungseinheiten?
      - Nenne die Umspannwerke mit Erzeugungseinheiten und einer direkten Leitung zum Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Lines from a substation to other regions
  description: The lines that join a substation to one in another region.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    ?line ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
    FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
    {$ObjectIdentity(0, cim:Substation)} cim:Substation.Region ?home .
    ?neighbour cim:Substation.Region ?region .
    FILTER(?region != ?home)
  paraphrases:
  - Which lines from the substation $ObjectIdentity(0, cim:Substation) go to another subregion?
  - List the lines that run from the substation $ObjectIdentity(0, cim:Substation) to a substation in another subregion.
  - Which of the lines at the substation $ObjectIdentity(0, cim:Substation) cross into another subregion?
  - Can you show me the lines that connect the substation $ObjectIdentity(0, cim:Substation) to other subregions?
  - lines from substation $ObjectIdentity(0, cim:Substation) to other subregions
  translations:
    nb:
      name: Linjer fra en stasjon til andre regioner
      paraphrases:
      - Hvilke linjer fra stasjonen $ObjectIdentity(0, cim:Substation) går til en annen delregion?
      - List opp linjene som går fra stasjonen $ObjectIdentity(0, cim:Substation) til en stasjon i en annen delregion.
    de:
      name: Leitungen von einem Umspannwerk in andere Regionen
      paraphrases:
      - Welche Leitungen führen vom Umspannwerk $ObjectIdentity(0, cim:Substation) in eine andere Teilregion?
      - Nenne die Leitungen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu Umspannwerken in anderen Teilregionen.

- name: Lowest current limit of each line at a substation
  description: The lines that connect to a substation, each with the lowest of its current limits.
  class: cim:Line
  family: grouped
  outputs:
  - {name: line, type: "cim:Line"}
  - {name: lowest, type: "xsd:float"}
  sparql_template: |
    SELECT ?line (MIN(?current) AS ?lowest) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?segment cim:Equipment.EquipmentContainer ?line .
      ?limit cim:OperationalLimit.OperationalLimitSet
        /(cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment) ?segment ;
        cim:CurrentLimit.value ?current .
    }
    GROUP BY ?line
  paraphrases:
  - What is the lowest current limit on each line connected to the substation $ObjectIdentity(0, cim:Substation)?
  - Give the lowest current limit of each line at the substation $ObjectIdentity(0, cim:Substation).
  - For each line at the substation $ObjectIdentity(0, cim:Substation), what is the lowest current limit?
  - Can you show me the lowest current limit on each of the lines at the substation $ObjectIdentity(0, cim:Substation)?
  - lowest current limit per line at substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Laveste strømgrense for hver linje i en stasjon
      paraphrases:
      - Hva er den laveste strømgrensen på hver linje som er koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Oppgi den laveste strømgrensen for hver linje i stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Niedrigster Stromgrenzwert jeder Leitung an einem Umspannwerk
      paraphrases:
      - Wie hoch ist der niedrigste Stromgrenzwert jeder Leitung am Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Nenne für jede Leitung am Umspannwerk $ObjectIdentity(0, cim:Substation) den niedrigsten Stromgrenzwert.

- name: Lines at a substation with their voltages
  description: The lines that connect to a substation, each with its nominal voltage.
  class: cim:Line
  family: table
  outputs:
  - {name: line, type: "cim:Line"}
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment cim:Equipment.EquipmentContainer ?line ;
      cim:ConductingEquipment.BaseVoltage/cim:BaseVoltage.nominalVoltage ?voltage .
    ?line a cim:Line .
  paraphrases:
  - Which lines are connected to the substation $ObjectIdentity(0, cim:Substation), and what is the nominal voltage of each?
  - List the lines at the substation $ObjectIdentity(0, cim:Substation) with their nominal voltages.
  - What is the nominal voltage of each line connected to the substation $ObjectIdentity(0, cim:Substation)?
  - Can you show me the lines at the substation $ObjectIdentity(0, cim:Substation) and their nominal voltages?
  - lines at substation $ObjectIdentity(0, cim:Substation) with nominal voltages
  translations:
    nb:
      name: Linjer i en stasjon med spenning
      paraphrases:
      - Hvilke linjer er koblet til stasjonen $ObjectIdentity(0, cim:Substation), og hvilken nominell spenning har de?
      - List opp linjene i stasjonen $ObjectIdentity(0, cim:Substation) med nominell spenning.
    de:
      name: Leitungen an einem Umspannwerk mit Spannung
      paraphrases:
      - Welche Leitungen sind an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen, und welche Nennspannung haben sie?
      - Nenne die Leitungen am Umspannwerk $ObjectIdentity(0, cim:Substation) mit ihrer Nennspannung.

- name: Highest nominal voltage of a substation
  description: The highest nominal voltage among the voltage levels of a substation.
  class: cim:Substation
  family: aggregate
  outputs:
  - {name: highest, type: "xsd:float"}
  sparql_template: |
    SELECT (MAX(?voltage) AS ?highest) WHERE {
      ?level cim:VoltageLevel.Substation {$ObjectIdentity(0, cim:Substation)} ;
        cim:VoltageLevel.BaseVoltage/cim:BaseVoltage.nominalVoltage ?voltage .
    }
  paraphrases:
  - What is the highest nominal voltage in the substation $ObjectIdentity(0, cim:Substation)?
  - Give me the highest nominal voltage of the substation $ObjectIdentity(0, cim:Substation).
  - At the substation $ObjectIdentity(0, cim:Substation), what is the highest nominal voltage?
  - Can you tell me the highest nominal voltage at the substation $ObjectIdentity(0, cim:Substation)?
  - highest nominal voltage at substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Høyeste nominelle spenning i en stasjon
      paraphrases:
      - Hva er den høyeste nominelle spenningen i stasjonen $ObjectIdentity(0, cim:Substation)?
      - Oppgi den høyeste nominelle spenningen i stasjonen $ObjectIdentity(0, cim:Substation).
    de:
      name: Höchste Nennspannung eines Umspannwerks
      paraphrases:
      - Was ist die höchste Nennspannung im Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Nenne die höchste Nennspannung im Umspannwerk $ObjectIdentity(0, cim:Substation).

- name: Busbar voltages in a substation
  description: The busbar sections of a substation, each with its voltage in the power flow solution.
  class: cim:BusbarSection
  family: table
  outputs:
  - {name: busbar, type: "cim:BusbarSection"}
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} a cim:Substation .
    ?busbar (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ {$ObjectIdentity(0, cim:Substation)} .
    ?busbar a cim:BusbarSection .
    ?busbar ^cim:Terminal.ConductingEquipment/cim:Terminal.TopologicalNode/^cim:SvVoltage.TopologicalNode/cim:SvVoltage.v ?voltage .
  paraphrases:
  - What is the calculated voltage on each busbar in the substation $ObjectIdentity(0, cim:Substation)?
  - List the busbars in the substation $ObjectIdentity(0, cim:Substation) with their calculated voltages.
  - In the power flow solution, what is the voltage on each busbar in the substation $ObjectIdentity(0, cim:Substation)?
  - Can you show me the power flow voltage of each busbar at the substation $ObjectIdentity(0, cim:Substation)?
  - calculated voltage of each busbar in substation $ObjectIdentity(0, cim:Substation)
  translations:
    nb:
      name: Samleskinnespenninger i en stasjon
      paraphrases:
      - Hva er den beregnede spenningen på hver samleskinne i stasjonen $ObjectIdentity(0, cim:Substation)?
      - List opp samleskinnene i stasjonen $ObjectIdentity(0, cim:Substation) med beregnet spenning.
    de:
      name: Sammelschienenspannungen in einem Umspannwerk
      paraphrases:
      - Wie hoch ist die berechnete Spannung an jeder Sammelschiene im Umspannwerk $ObjectIdentity(0, cim:Substation)?
      - Nenne die Sammelschienen im Umspannwerk $ObjectIdentity(0, cim:Substation) mit ihrer berechneten Spannung.

- name: Calculated voltage at a load
  description: The voltage in the power flow solution at the node of a load.
  class: cim:EnergyConsumer
  family: attribute
  outputs:
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:EnergyConsumer)} ^cim:Terminal.ConductingEquipment/cim:Terminal.TopologicalNode/^cim:SvVoltage.TopologicalNode/cim:SvVoltage.v ?voltage .
  paraphrases:
  - What is the calculated voltage at the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - Give me the voltage at the load $ObjectIdentity(0, cim:EnergyConsumer) in the power flow solution.
  - In the power flow solution, what is the voltage at the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - Can you look up the calculated voltage at the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - calculated voltage at load $ObjectIdentity(0, cim:EnergyConsumer)
  translations:
    nb:
      name: Beregnet spenning ved lasten
      paraphrases:
      - Hva er den beregnede spenningen ved lasten $ObjectIdentity(0, cim:EnergyConsumer)?
      - Oppgi spenningen ved lasten $ObjectIdentity(0, cim:EnergyConsumer) i lastflytløsningen.
    de:
      name: Berechnete Spannung an einer Last
      paraphrases:
      - Wie hoch ist die berechnete Spannung an der Last $ObjectIdentity(0, cim:EnergyConsumer)?
      - Nenne die Spannung an der Last $ObjectIdentity(0, cim:EnergyConsumer) im Lastflussergebnis.

- name: Voltages at the ends of an AC line segment
  description: The nodes at the ends of an AC line segment, each with its voltage in the power flow solution.
  class: cim:ACLineSegment
  family: table
  outputs:
  - {name: node, type: "cim:TopologicalNode"}
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.TopologicalNode ?node .
    ?node ^cim:SvVoltage.TopologicalNode/cim:SvVoltage.v ?voltage .
  paraphrases:
  - What is the calculated voltage at each end node of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - List the topological nodes at the ends of the AC line segment $ObjectIdentity(0, cim:ACLineSegment) with their calculated voltages.
  - In the power flow solution, what is the voltage at each end node of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - Can you show me the end nodes of the AC line segment $ObjectIdentity(0, cim:ACLineSegment) and their calculated voltages?
  - calculated voltage at each end node of AC line segment $ObjectIdentity(0, cim:ACLineSegment)
  translations:
    nb:
      name: Spenning i endene av et AC-linjesegment
      paraphrases:
      - Hva er den beregnede spenningen i hver endenode av AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment)?
      - List opp de topologiske nodene i endene av AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment) med beregnet spenning.
    de:
      name: Spannungen an den Enden eines AC-Leitungsabschnitts
      paraphrases:
      - Wie hoch ist die berechnete Spannung an jedem Endknoten des AC-Leitungsabschnitts $ObjectIdentity(0, cim:ACLineSegment)?
      - Nenne die topologischen Knoten an den Enden des AC-Leitungsabschnitts $ObjectIdentity(0, cim:ACLineSegment) mit ihrer berechneten Spannung.

- name: Regions at the ends of a line
  description: The regions of the substations in which a line has a terminal.
  class: cim:SubGeographicalRegion
  family: list
  outputs:
  - {name: region, type: "cim:SubGeographicalRegion"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?substation .
    ?substation cim:Substation.Region ?region .
  paraphrases:
  - In which subregions are the end substations of the line $ObjectIdentity(0, cim:Line)?
  - Name the subregions at the ends of the line $ObjectIdentity(0, cim:Line).
  - Which subregions does the line $ObjectIdentity(0, cim:Line) start and end in?
  - Can you tell me which subregions the ends of the line $ObjectIdentity(0, cim:Line) are in?
  - subregions at the ends of line $ObjectIdentity(0, cim:Line)
  translations:
    nb:
      name: Regioner i endene av en linje
      paraphrases:
      - I hvilke delregioner ligger endestasjonene til linjen $ObjectIdentity(0, cim:Line)?
      - List opp delregionene i endene av linjen $ObjectIdentity(0, cim:Line).
    de:
      name: Regionen an den Enden einer Leitung
      paraphrases:
      - In welchen Teilregionen liegen die Umspannwerke an den Enden der Leitung $ObjectIdentity(0, cim:Line)?
      - Nenne die Teilregionen an den Enden der Leitung $ObjectIdentity(0, cim:Line).

- name: Parallel lines
  description: The other lines that join the same two substations as a line.
  class: cim:Line
  family: sibling
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?first .
    ?first ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
    FILTER(?line != {$ObjectIdentity(0, cim:Line)})
    ?line ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?second .
    FILTER(?second != ?first)
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?second .
  paraphrases:
  - Which lines run in parallel with the line $ObjectIdentity(0, cim:Line)?
  - List the other lines that connect the same two substations as the line $ObjectIdentity(0, cim:Line).
  - If the line $ObjectIdentity(0, cim:Line) trips, which other lines still connect its two substations directly?
  - Can you show me the lines that run parallel to the line $ObjectIdentity(0, cim:Line)?
  - lines parallel to line $ObjectIdentity(0, cim:Line)
  translations:
    nb:
      name: Parallelle linjer
      paraphrases:
      - Hvilke linjer går parallelt med linjen $ObjectIdentity(0, cim:Line)?
      - List opp de andre linjene som forbinder de samme to stasjonene som linjen $ObjectIdentity(0, cim:Line).
    de:
      name: Parallele Leitungen
      paraphrases:
      - Welche Leitungen verlaufen parallel zur Leitung $ObjectIdentity(0, cim:Line)?
      - Nenne die anderen Leitungen, die dieselben zwei Umspannwerke verbinden wie die Leitung $ObjectIdentity(0, cim:Line).

- name: Generation at the ends of a line
  description: The generating units in the substations in which a line has a terminal.
  class: cim:GeneratingUnit
  family: table
  outputs:
  - {name: unit, type: "cim:GeneratingUnit"}
  - {name: power, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?substation .
    ?unit (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation ;
      cim:GeneratingUnit.maxOperatingP ?power .
  paraphrases:
  - Which generating units are at either end of the line $ObjectIdentity(0, cim:Line), and what is their maximum operating power?
  - List the generating units in the end substations of the line $ObjectIdentity(0, cim:Line), with their maximum operating power.
  - What is the maximum operating power of each generating unit at the ends of the line $ObjectIdentity(0, cim:Line)?
  - Can you show me the generating units at either end of the line $ObjectIdentity(0, cim:Line) and their maximum operating power?
  - generating units at either end of line $ObjectIdentity(0, cim:Line), with maximum operating power
  translations:
    nb:
      name: Produksjon i endene av en linje
      paraphrases:
      - Hvilke produksjonsenheter er det i endestasjonene til linjen $ObjectIdentity(0, cim:Line), og hvilken maksimal driftseffekt har de?
      - List opp produksjonsenhetene i endestasjonene til linjen $ObjectIdentity(0, cim:Line) med maksimal driftseffekt.
    de:
      name: Erzeugung an den Enden einer Leitung
      paraphrases:
      - Welche Erzeugungseinheiten gibt es an den Enden der Leitung $ObjectIdentity(0, cim:Line), und welche maximale Betriebsleistung haben sie?
      - Nenne die Erzeugungseinheiten an den Enden der Leitung $ObjectIdentity(0, cim:Line) mit ihrer maximalen Betriebsleistung.

- name: Loads at the ends of a line
  description: The loads in the substations in which a line has a terminal.
  class: cim:EnergyConsumer
  family: table
  outputs:
  - {name: load, type: "cim:EnergyConsumer"}
  - {name: power, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Line)} a cim:Line .
    {$ObjectIdentity(0, cim:Line)} ^cim:Equipment.EquipmentContainer
      /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?substation .
    ?load (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation ;
      cim:EnergyConsumer.p ?power .
  paraphrases:
  - Which loads are in the end substations of the line $ObjectIdentity(0, cim:Line), and what is their active power?
  - List the loads in the end substations of the line $ObjectIdentity(0, cim:Line), with their active power.
  - How much active power does each load draw in the end substations of the line $ObjectIdentity(0, cim:Line)?
  - Can you show me the loads in the substations at either end of the line $ObjectIdentity(0, cim:Line) and their active power?
  - loads in the end substations of line $ObjectIdentity(0, cim:Line), with active power
  translations:
    nb:
      name: Laster i endene av en linje
      paraphrases:
      - Hvilke laster er det i endestasjonene til linjen $ObjectIdentity(0, cim:Line), og hvilken aktiv effekt har de?
      - List opp lastene i endestasjonene til linjen $ObjectIdentity(0, cim:Line) med aktiv effekt.
    de:
      name: Lasten an den Enden einer Leitung
      paraphrases:
      - Welche Lasten gibt es in den Umspannwerken an den Enden der Leitung $ObjectIdentity(0, cim:Line), und welche Wirkleistung haben sie?
      - Nenne die Lasten in den Umspannwerken an den Enden der Leitung $ObjectIdentity(0, cim:Line) mit ihrer Wirkleistung.

- name: Impedance of an AC line segment
  description: The series resistance and reactance of an AC line segment.
  class: cim:ACLineSegment
  family: table
  outputs:
  - {name: resistance, type: "xsd:float"}
  - {name: reactance, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:ACLineSegment)} cim:ACLineSegment.r ?resistance ; cim:ACLineSegment.x ?reactance .
  paraphrases:
  - What are the resistance and reactance of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - Give me R and X for the AC line segment $ObjectIdentity(0, cim:ACLineSegment).
  - What series resistance and reactance does the AC line segment $ObjectIdentity(0, cim:ACLineSegment) have?
  - Can you look up the resistance and reactance of the AC line segment $ObjectIdentity(0, cim:ACLineSegment)?
  - R and X of AC line segment $ObjectIdentity(0, cim:ACLineSegment)
  translations:
    nb:
      name: Impedansen til et AC-linjesegment
      paraphrases:
      - Hvilken resistans og reaktans har AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment)?
      - Oppgi resistansen og reaktansen til AC-linjesegmentet $ObjectIdentity(0, cim:ACLineSegment).
    de:
      name: Impedanz eines AC-Leitungsabschnitts
      paraphrases:
      - Welchen Wirkwiderstand und welche Reaktanz hat der AC-Leitungsabschnitt $ObjectIdentity(0, cim:ACLineSegment)?
      - Nenne den Wirkwiderstand und die Reaktanz des AC-Leitungsabschnitts $ObjectIdentity(0, cim:ACLineSegment).

- name: Number of AC line segments left after an outage
  description: How many AC line segments still connect to a substation when one of them is lost.
  class: cim:ACLineSegment
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?segment) AS ?count) WHERE {
      {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(0, cim:Substation)} .
      {$ObjectIdentity(1, cim:ACLineSegment)} a cim:ACLineSegment .
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
      ?segment a cim:ACLineSegment .
      FILTER(?segment != {$ObjectIdentity(1, cim:ACLineSegment)})
    }
  paraphrases:
  - If the AC line segment $ObjectIdentity(1, cim:ACLineSegment) trips, how many others are still connected to the substation $ObjectIdentity(0, cim:Substation)?
  - Count the AC line segments that are left at the substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips.
  - With $ObjectIdentity(1, cim:ACLineSegment) out, how many AC line segments are left at the substation $ObjectIdentity(0, cim:Substation)?
  - Can you tell me how many AC line segments the substation $ObjectIdentity(0, cim:Substation) has left if $ObjectIdentity(1, cim:ACLineSegment) trips?
  - number of AC line segments left at substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips
  translations:
    nb:
      name: Antall AC-linjesegmenter etter et utfall
      paraphrases:
      - Hvis AC-linjesegmentet $ObjectIdentity(1, cim:ACLineSegment) faller ut, hvor mange andre er fortsatt koblet til stasjonen $ObjectIdentity(0, cim:Substation)?
      - Hvor mange AC-linjesegmenter har stasjonen $ObjectIdentity(0, cim:Substation) igjen ved utfall av $ObjectIdentity(1, cim:ACLineSegment)?
    de:
      name: Anzahl der AC-Leitungsabschnitte nach einem Ausfall
      paraphrases:
      - Wie viele AC-Leitungsabschnitte sind noch an das Umspannwerk $ObjectIdentity(0, cim:Substation) angeschlossen, wenn $ObjectIdentity(1, cim:ACLineSegment) ausfällt?
      - Angenommen, der AC-Leitungsabschnitt $ObjectIdentity(1, cim:ACLineSegment) fällt aus. Wie viele andere führen dann noch zum Umspannwerk $ObjectIdentity(0, cim:Substation)?

- name: Lines at the substation of a generating unit
  description: The lines that connect to the substation in which a generating unit is.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:GeneratingUnit)} (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation .
    ?substation ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
  paraphrases:
  - Which lines leave the substation that the generating unit $ObjectIdentity(0, cim:GeneratingUnit) is in?
  - List the lines connected to the substation where the generating unit $ObjectIdentity(0, cim:GeneratingUnit) is.
  - Over which lines can power from the generating unit $ObjectIdentity(0, cim:GeneratingUnit) leave its substation?
  - Can you show me the lines at the substation where the generating unit $ObjectIdentity(0, cim:GeneratingUnit) is?
  - lines leaving the substation of generating unit $ObjectIdentity(0, cim:GeneratingUnit)
  translations:
    nb:
      name: Linjer ut fra stasjonen til en produksjonsenhet
      paraphrases:
      - Hvilke linjer går ut fra stasjonen der produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit) står?
      - List opp linjene som er koblet til stasjonen der produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit) står.
    de:
      name: Leitungen am Umspannwerk einer Erzeugungseinheit
      paraphrases:
      - Welche Leitungen gehen von dem Umspannwerk ab, in dem die Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit) steht?
      - Nenne die Leitungen an dem Umspannwerk, in dem die Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit) steht.

- name: Lines at the substation of a load
  description: The lines that connect to the substation in which a load is.
  class: cim:Line
  family: list
  outputs:
  - {name: line, type: "cim:Line"}
  sparql_template: |
    {$ObjectIdentity(0, cim:EnergyConsumer)} (cim:Equipment.EquipmentContainer|cim:Bay.VoltageLevel|cim:VoltageLevel.Substation)+ ?substation .
    ?substation ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
      /cim:Equipment.EquipmentContainer ?line .
    ?line a cim:Line .
  paraphrases:
  - Which lines are connected to the substation that supplies the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - List the lines connected to the substation where the load $ObjectIdentity(0, cim:EnergyConsumer) is.
  - Which lines come into the substation that the load $ObjectIdentity(0, cim:EnergyConsumer) is in?
  - Can you show me the lines at the substation that supplies the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - lines into the substation supplying load $ObjectIdentity(0, cim:EnergyConsumer)
  translations:
    nb:
      name: Linjer inn til stasjonen til en last
      paraphrases:
      - Hvilke linjer er koblet til stasjonen som forsyner lasten $ObjectIdentity(0, cim:EnergyConsumer)?
      - List opp linjene inn til stasjonen der lasten $ObjectIdentity(0, cim:EnergyConsumer) ligger.
    de:
      name: Leitungen am Umspannwerk einer Last
      paraphrases:
      - Welche Leitungen sind an das Umspannwerk angeschlossen, das die Last $ObjectIdentity(0, cim:EnergyConsumer) versorgt?
      - Nenne die Leitungen an dem Umspannwerk, in dem die Last $ObjectIdentity(0, cim:EnergyConsumer) liegt.

- name: Operating range of a generating unit
  description: The minimum and maximum operating power of a generating unit.
  class: cim:GeneratingUnit
  family: table
  outputs:
  - {name: minimum, type: "xsd:float"}
  - {name: maximum, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:GeneratingUnit)} cim:GeneratingUnit.minOperatingP ?minimum ; cim:GeneratingUnit.maxOperatingP ?maximum .
  paraphrases:
  - What are the minimum and maximum operating power of the generating unit $ObjectIdentity(0, cim:GeneratingUnit)?
  - Give me the operating range of the generating unit $ObjectIdentity(0, cim:GeneratingUnit).
  - Between what active power limits can the generating unit $ObjectIdentity(0, cim:GeneratingUnit) operate?
  - Can you look up the minimum and maximum operating power of the generating unit $ObjectIdentity(0, cim:GeneratingUnit)?
  - operating range of generating unit $ObjectIdentity(0, cim:GeneratingUnit)
  translations:
    nb:
      name: Driftsområdet til en produksjonsenhet
      paraphrases:
      - Hva er minimal og maksimal driftseffekt for produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit)?
      - Oppgi driftsområdet til produksjonsenheten $ObjectIdentity(0, cim:GeneratingUnit).
    de:
      name: Betriebsbereich einer Erzeugungseinheit
      paraphrases:
      - Wie hoch sind die minimale und die maximale Betriebsleistung der Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit)?
      - Nenne den Betriebsbereich der Erzeugungseinheit $ObjectIdentity(0, cim:GeneratingUnit).

- name: Reactive power limits of a synchronous machine
  description: The minimum and maximum reactive power of a synchronous machine.
  class: cim:SynchronousMachine
  family: table
  outputs:
  - {name: minimum, type: "xsd:float"}
  - {name: maximum, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:SynchronousMachine)} cim:SynchronousMachine.minQ ?minimum ; cim:SynchronousMachine.maxQ ?maximum .
  paraphrases:
  - What are the reactive power limits of the synchronous machine $ObjectIdentity(0, cim:SynchronousMachine)?
  - Give me the minimum and maximum reactive power of the synchronous machine $ObjectIdentity(0, cim:SynchronousMachine).
  - What is the reactive power range of the synchronous machine $ObjectIdentity(0, cim:SynchronousMachine)?
  - Can you look up the reactive power limits of the synchronous machine $ObjectIdentity(0, cim:SynchronousMachine)?
  - reactive power limits of synchronous machine $ObjectIdentity(0, cim:SynchronousMachine)
  translations:
    nb:
      name: Reaktive grenser for en synkronmaskin
      paraphrases:
      - Hva er grensene for reaktiv effekt for synkronmaskinen $ObjectIdentity(0, cim:SynchronousMachine)?
      - Oppgi minimal og maksimal reaktiv effekt for synkronmaskinen $ObjectIdentity(0, cim:SynchronousMachine).
    de:
      name: Blindleistungsgrenzen einer Synchronmaschine
      paraphrases:
      - Welche Blindleistungsgrenzen hat die Synchronmaschine $ObjectIdentity(0, cim:SynchronousMachine)?
      - Nenne die minimale und die maximale Blindleistung der Synchronmaschine $ObjectIdentity(0, cim:SynchronousMachine).

- name: Demand of a load
  description: The active and reactive power of a load.
  class: cim:EnergyConsumer
  family: table
  outputs:
  - {name: active, type: "xsd:float"}
  - {name: reactive, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:EnergyConsumer)} cim:EnergyConsumer.p ?active ; cim:EnergyConsumer.q ?reactive .
  paraphrases:
  - How much active and reactive power does the load $ObjectIdentity(0, cim:EnergyConsumer) draw?
  - Give me P and Q for the load $ObjectIdentity(0, cim:EnergyConsumer).
  - What are the active and reactive power of the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - Can you look up the active and reactive power of the load $ObjectIdentity(0, cim:EnergyConsumer)?
  - P and Q of load $ObjectIdentity(0, cim:EnergyConsumer)
  translations:
    nb:
      name: Uttaket til en last
      paraphrases:
      - Hvor mye aktiv og reaktiv effekt trekker lasten $ObjectIdentity(0, cim:EnergyConsumer)?
      - Oppgi aktiv og reaktiv effekt for lasten $ObjectIdentity(0, cim:EnergyConsumer).
    de:
      name: Leistung einer Last
      paraphrases:
      - Wie viel Wirk- und Blindleistung nimmt die Last $ObjectIdentity(0, cim:EnergyConsumer) auf?
      - Nenne die Wirk- und die Blindleistung der Last $ObjectIdentity(0, cim:EnergyConsumer).

- name: Current limits between two substations
  description: The lines that join two substations, each with the lowest of its current limits.
  class: cim:Line
  family: grouped
  outputs:
  - {name: line, type: "cim:Line"}
  - {name: lowest, type: "xsd:float"}
  sparql_template: |
    SELECT ?line (MIN(?current) AS ?lowest) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?line ^cim:Equipment.EquipmentContainer
        /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
      FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
      ?segment cim:Equipment.EquipmentContainer ?line .
      ?limit cim:OperationalLimit.OperationalLimitSet
        /(cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment) ?segment ;
        cim:CurrentLimit.value ?current .
    }
    GROUP BY ?line
  paraphrases:
  - What is the lowest current limit on each line between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - Give the lowest current limit of each line from the substation $ObjectIdentity(0, cim:Substation) to the substation $ObjectIdentity(1, cim:Substation).
  - Which lines run between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation), and what is the lowest current limit on each?
  - Can you show me the lowest current limit of each line between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - lowest current limit per line between substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Strømgrenser mellom to stasjoner
      paraphrases:
      - Hva er den laveste strømgrensen på hver linje mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - Oppgi den laveste strømgrensen for hver linje fra stasjonen $ObjectIdentity(0, cim:Substation) til stasjonen $ObjectIdentity(1, cim:Substation).
    de:
      name: Stromgrenzwerte zwischen zwei Umspannwerken
      paraphrases:
      - Wie hoch ist der niedrigste Stromgrenzwert jeder Leitung zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne für jede Leitung zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation) den niedrigsten Stromgrenzwert.

- name: Current limits left after an outage
  description: The AC line segments that still connect to a substation when one is lost, each with its lowest current limit.
  class: cim:ACLineSegment
  family: grouped
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  - {name: lowest, type: "xsd:float"}
  sparql_template: |
    SELECT ?segment (MIN(?current) AS ?lowest) WHERE {
      {$ObjectIdentity(1, cim:ACLineSegment)} ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(0, cim:Substation)} .
      {$ObjectIdentity(1, cim:ACLineSegment)} a cim:ACLineSegment .
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
      ?segment a cim:ACLineSegment .
      FILTER(?segment != {$ObjectIdentity(1, cim:ACLineSegment)})
      ?limit cim:OperationalLimit.OperationalLimitSet
        /(cim:OperationalLimitSet.Terminal/cim:Terminal.ConductingEquipment|cim:OperationalLimitSet.Equipment) ?segment ;
        cim:CurrentLimit.value ?current .
    }
    GROUP BY ?segment
  paraphrases:
  - If $ObjectIdentity(1, cim:ACLineSegment) trips, what is the lowest current limit on each AC line segment left at the substation $ObjectIdentity(0, cim:Substation)?
  - List the AC line segments left at the substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips, with the lowest current limit of each.
  - With $ObjectIdentity(1, cim:ACLineSegment) out, what is the lowest current limit on each remaining AC line segment at the substation $ObjectIdentity(0, cim:Substation)?
  - Can you give me the lowest current limit of each AC line segment left at the substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips?
  - lowest current limit of each AC line segment left at substation $ObjectIdentity(0, cim:Substation) if $ObjectIdentity(1, cim:ACLineSegment) trips
  translations:
    nb:
      name: Strømgrenser etter et utfall
      paraphrases:
      - Hvis $ObjectIdentity(1, cim:ACLineSegment) faller ut, hva er den laveste strømgrensen på hvert AC-linjesegment som står igjen i stasjonen $ObjectIdentity(0, cim:Substation)?
      - Oppgi den laveste strømgrensen for hvert AC-linjesegment som stasjonen $ObjectIdentity(0, cim:Substation) har igjen ved utfall av $ObjectIdentity(1, cim:ACLineSegment).
    de:
      name: Stromgrenzwerte nach einem Ausfall
      paraphrases:
      - Wie hoch ist der niedrigste Stromgrenzwert jedes AC-Leitungsabschnitts, der am Umspannwerk $ObjectIdentity(0, cim:Substation) bleibt, wenn $ObjectIdentity(1, cim:ACLineSegment) ausfällt?
      - Angenommen, $ObjectIdentity(1, cim:ACLineSegment) fällt aus. Nenne für jeden verbleibenden AC-Leitungsabschnitt am Umspannwerk $ObjectIdentity(0, cim:Substation) den niedrigsten Stromgrenzwert.

- name: Number of lines from a substation into a region
  description: How many lines join a substation to another one in a region.
  class: cim:Line
  family: count
  outputs:
  - {name: count, type: "xsd:integer"}
  sparql_template: |
    SELECT (COUNT(DISTINCT ?line) AS ?count) WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment
        /cim:Equipment.EquipmentContainer ?line .
      ?line a cim:Line .
      ?line ^cim:Equipment.EquipmentContainer
        /^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) ?neighbour .
      FILTER(?neighbour != {$ObjectIdentity(0, cim:Substation)})
      ?neighbour cim:Substation.Region {$ObjectIdentity(1, cim:SubGeographicalRegion)} .
    }
  paraphrases:
  - How many lines run from the substation $ObjectIdentity(0, cim:Substation) to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - Count the lines from the substation $ObjectIdentity(0, cim:Substation) to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion).
  - How many lines does the substation $ObjectIdentity(0, cim:Substation) have to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - Can you tell me how many lines connect the substation $ObjectIdentity(0, cim:Substation) to other substations in the subregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
  - number of lines from substation $ObjectIdentity(0, cim:Substation) to other substations in subregion $ObjectIdentity(1, cim:SubGeographicalRegion)
  translations:
    nb:
      name: Antall linjer fra en stasjon til en region
      paraphrases:
      - Hvor mange linjer går fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - Tell linjene fra stasjonen $ObjectIdentity(0, cim:Substation) til andre stasjoner i delregionen $ObjectIdentity(1, cim:SubGeographicalRegion).
    de:
      name: Anzahl der Leitungen von einem Umspannwerk in eine Region
      paraphrases:
      - Wie viele Leitungen führen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion)?
      - Zähle die Leitungen vom Umspannwerk $ObjectIdentity(0, cim:Substation) zu anderen Umspannwerken in der Teilregion $ObjectIdentity(1, cim:SubGeographicalRegion).

- name: Voltages between two substations
  description: The nodes at the ends of the AC line segments that join two substations, with their voltages in the power flow solution.
  class: cim:TopologicalNode
  family: table
  outputs:
  - {name: node, type: "cim:TopologicalNode"}
  - {name: voltage, type: "xsd:float"}
  sparql_template: |
    {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
      /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
    ?segment a cim:ACLineSegment .
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
      /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
    FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
    ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.TopologicalNode ?node .
    ?node ^cim:SvVoltage.TopologicalNode/cim:SvVoltage.v ?voltage .
  paraphrases:
  - What is the calculated voltage at each end node of the AC line segments between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - List the end nodes of the AC line segments between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation), with their calculated voltages.
  - In the power flow solution, what is the voltage at each end node of the AC line segments from $ObjectIdentity(0, cim:Substation) to $ObjectIdentity(1, cim:Substation)?
  - Can you show me the calculated voltage at each end node of the AC line segments from $ObjectIdentity(0, cim:Substation) to $ObjectIdentity(1, cim:Substation)?
  - calculated voltage at each end node of the AC line segments between $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: Spenninger mellom to stasjoner
      paraphrases:
      - Hva er den beregnede spenningen i hver endenode av AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - List opp endenodene til AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation) med beregnet spenning.
    de:
      name: Spannungen zwischen zwei Umspannwerken
      paraphrases:
      - Wie hoch ist die berechnete Spannung an jedem Endknoten der AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne die Endknoten der AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation) mit ihrer berechneten Spannung.

- name: X/R ratios between two substations
  description: The AC line segments that join two substations, each with its series reactance divided by its series resistance.
  class: cim:ACLineSegment
  family: arithmetic
  outputs:
  - {name: segment, type: "cim:ACLineSegment"}
  - {name: ratio, type: "xsd:double"}
  sparql_template: |
    SELECT DISTINCT ?segment ?ratio WHERE {
      {$ObjectIdentity(0, cim:Substation)} ^cim:VoltageLevel.Substation/^cim:Bay.VoltageLevel?
        /^cim:ConnectivityNode.ConnectivityNodeContainer/^cim:Terminal.ConnectivityNode/cim:Terminal.ConductingEquipment ?segment .
      ?segment a cim:ACLineSegment .
      ?segment ^cim:Terminal.ConductingEquipment/cim:Terminal.ConnectivityNode/cim:ConnectivityNode.ConnectivityNodeContainer
        /(cim:VoltageLevel.Substation|cim:Bay.VoltageLevel/cim:VoltageLevel.Substation) {$ObjectIdentity(1, cim:Substation)} .
      FILTER({$ObjectIdentity(0, cim:Substation)} != {$ObjectIdentity(1, cim:Substation)})
      ?segment cim:ACLineSegment.x ?reactance ; cim:ACLineSegment.r ?resistance .
      FILTER(?resistance > 0)
      BIND(xsd:double(?reactance) / ?resistance AS ?ratio)
    }
  paraphrases:
  - What is the X/R ratio of each AC line segment between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)?
  - List the AC line segments between the substations $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation) with their X/R ratios.
  - Which AC line segments run from $ObjectIdentity(0, cim:Substation) to $ObjectIdentity(1, cim:Substation), and what is the X/R ratio of each?
  - Can you give me the X/R ratio of each AC line segment from $ObjectIdentity(0, cim:Substation) to $ObjectIdentity(1, cim:Substation)?
  - X/R ratio of each AC line segment between $ObjectIdentity(0, cim:Substation) and $ObjectIdentity(1, cim:Substation)
  translations:
    nb:
      name: X/R-forhold mellom to stasjoner
      paraphrases:
      - Hva er X/R-forholdet til hvert AC-linjesegment mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation)?
      - List opp AC-linjesegmentene mellom stasjonen $ObjectIdentity(0, cim:Substation) og stasjonen $ObjectIdentity(1, cim:Substation) med X/R-forhold.
    de:
      name: X/R-Verhältnisse zwischen zwei Umspannwerken
      paraphrases:
      - Welches X/R-Verhältnis hat jeder AC-Leitungsabschnitt zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation)?
      - Nenne die AC-Leitungsabschnitte zwischen dem Umspannwerk $ObjectIdentity(0, cim:Substation) und dem Umspannwerk $ObjectIdentity(1, cim:Substation) mit ihrem X/R-Verhältnis.
