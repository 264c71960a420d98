classes:
  Entity: item
  Activity: {singular: activity, frame: event}
  Agent: {singular: agent, person: false}
  Person: {singular: person, plural: people, person: true}
  Organization: {singular: organization, frame: organisation}
  SoftwareAgent: {singular: program, person: false}
  Location: {singular: location, frame: place}
  Influence: {singular: influence, abstract: true}
  EntityInfluence: {singular: influence of an item, plural: influences of items, abstract: true}
  AgentInfluence: {singular: influence of an agent, plural: influences of agents, abstract: true}
  ActivityInfluence: {singular: influence of an activity, plural: influences of activities, abstract: true}
  InstantaneousEvent: {singular: momentary event, abstract: true}
  Usage: use
properties:
  wasGeneratedBy: {noun: generating activity, forward: "were produced by {}", backward: "produced {}"}
  wasInvalidatedBy: {forward: "were invalidated by {}", backward: "invalidated {}"}
  wasInfluencedBy: {noun: influence, forward: "were influenced by {}", backward: "influenced {}"}
  wasDerivedFrom: {noun: source, forward: "were derived from {}"}
  hadPrimarySource: {noun: primary source}
  wasRevisionOf: {noun: earlier version, forward: "are revisions of {}"}
  wasQuotedFrom: {noun: quoted source, forward: "were quoted from {}"}
  wasAttributedTo: {noun: credited party, forward: "are attributed to {}", backward: "are credited with {}"}
  wasAssociatedWith: {noun: participant, forward: "involved {}", backward: "were involved in {}"}
  wasInformedBy: {forward: "used a result of {}"}
  used: {noun: input, forward: "used {}", backward: "were used by {}"}
  actedOnBehalfOf: {forward: "have acted on behalf of {}"}
  specializationOf: {forward: "are more specific forms of {}"}
  alternateOf: {forward: "are another form of {}"}
  hadMember: {noun: member, forward: "include {}", backward: "belong to {}"}
  hadRole: {noun: role}
  hadPlan: {noun: plan}
  hadActivity: {noun: activity}
  atLocation: {noun: location}
  atTime: {noun: time}
  startedAtTime: {noun: start time}
  endedAtTime: {noun: end time}
  generatedAtTime: {noun: creation time}
  invalidatedAtTime: {noun: expiry time}
  qualifiedAssociation: {noun: association}
  qualifiedAttribution: {noun: attribution}
  qualifiedDelegation: {noun: delegation}
  qualifiedDerivation: {noun: derivation}
  qualifiedGeneration: {noun: generation}
  qualifiedUsage: {noun: use}
inverses:
  generated: wasGeneratedBy
  invalidated: wasInvalidatedBy
  influenced: wasInfluencedBy
paths:
  - {steps: [wasGeneratedBy, wasAssociatedWith], noun: producer, forward: "were produced by {}", backward: "produced {}"}
  - {steps: [wasGeneratedBy, used], noun: input, forward: "were produced from {}"}
  - {steps: [qualifiedAttribution, agent], forward: "are attributed to {}", backward: "are credited with {}"}
  - {steps: [qualifiedAssociation, agent], forward: "involved {}", backward: "were involved in {}"}
  - {steps: [qualifiedAssociation, hadPlan], noun: plan, forward: "followed {}", backward: "were followed by {}"}
  - {steps: [qualifiedDelegation, agent], forward: "have acted on behalf of {}"}
  - {steps: [qualifiedDerivation, entity], noun: source, forward: "were derived from {}"}
  - {steps: [qualifiedRevision, entity], noun: earlier version, forward: "are revisions of {}"}
  - {steps: [qualifiedPrimarySource, entity], noun: primary source}
  - {steps: [qualifiedUsage, entity], noun: input, forward: "used {}", backward: "were used by {}"}
  - {steps: [qualifiedGeneration, activity], forward: "were produced by {}", backward: "produced {}"}
  - {steps: [qualifiedGeneration, atTime], noun: creation time}
  - {steps: [qualifiedStart, atTime], noun: start time}
  - {steps: [qualifiedEnd, atTime], noun: end time}
