classes:
  Organization: {singular: organization, frame: organisation}
  FormalOrganization: {singular: legal entity, frame: organisation}
  OrganizationalUnit: {singular: unit, frame: organisation}
  OrganizationalCollaboration: {singular: collaboration, frame: organisation}
  Site: {singular: site, frame: place}
  Post: {singular: post, person: false}
  ChangeEvent: {singular: reorganization, frame: event}
properties:
  subOrganizationOf: {noun: parent organization, forward: "are part of {}", backward: "include {}"}
  transitiveSubOrganizationOf: {forward: "fall anywhere under {}"}
  unitOf: {forward: "are part of {}", backward: "include {}"}
  memberOf: {forward: "are members of {}", backward: "have {} as a member"}
  headOf: {forward: "head {}", backward: "are headed by {}"}
  reportsTo: {forward: "report to {}"}
  holds: {noun: post, forward: "hold {}", backward: "are held by {}"}
  postIn: {forward: "belong to {}", frame: belongs}
  hasSite: {noun: site}
  hasPrimarySite: {noun: main site}
  hasRegisteredSite: {noun: registered office}
  siteAddress: {noun: address}
  basedAt: {noun: workplace, forward: "are based at {}"}
  linkedTo: {forward: "are linked to {}"}
  memberDuring: {noun: period}
  identifier: {noun: identifier, use: identifier}
  originalOrganization: {forward: "changed {}", backward: "were changed by {}"}
  resultingOrganization: {forward: "have resulted in {}", backward: "have resulted from {}"}
inverses:
  hasSubOrganization: subOrganizationOf
  hasUnit: unitOf
  hasMember: memberOf
  heldBy: holds
  hasPost: postIn
  changedBy: originalOrganization
  resultedFrom: resultingOrganization
paths:
  # A membership may have ended.
  - {steps: [hasMembership|^member, organization], forward: "have belonged to {}"}
  - {steps: [hasMembership|^member, role], noun: role, forward: "have served as {}"}
  - {steps: [holds, postIn], forward: "hold a post in {}"}
  - {steps: [holds, role], noun: role, forward: "serve as {}"}
  - {steps: [memberDuring, time:hasBeginning, time:inXSDDate|time:inXSDDateTime|time:inXSDDateTimeStamp], noun: start date}
  - {steps: [memberDuring, time:hasEnd, time:inXSDDate|time:inXSDDateTime|time:inXSDDateTimeStamp], noun: end date}
