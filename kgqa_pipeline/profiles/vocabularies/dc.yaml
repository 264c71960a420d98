# Dublin Core's terms, and the elements of the same names.
classes:
  Agent: {singular: person or organization, plural: people or organizations, person: true}
  BibliographicResource: {singular: publication, frame: work}
  Location: {singular: place, frame: place}
  PeriodOfTime: period
  LicenseDocument: license
  LinguisticSystem: language
  MediaTypeOrExtent: format
properties:
  title: {noun: title, use: name}
  alternative: {noun: alternative title, use: alias}
  identifier: {noun: identifier, use: identifier}
  description: {noun: description, use: detail}
  abstract: {noun: abstract, use: detail}
  bibliographicCitation: {noun: citation, use: detail}
  tableOfContents: {noun: table of contents, plural: tables of contents, use: detail}
  rights: {noun: rights statement}
  accessRights: {noun: access level, use: code}
  provenance: {noun: provenance note, use: detail}
  creator: {noun: creator, forward: "were created by {}", backward: "created {}"}
  contributor: {noun: contributor, forward: "have {} as a contributor", backward: "have contributed to {}"}
  publisher: {noun: publisher, forward: "are published by {}", backward: "publish {}"}
  subject: {noun: subject, forward: "are about {}"}
  coverage: {noun: scope, forward: "cover {}", backward: "are covered by {}"}
  spatial: {noun: area, forward: "cover {}", backward: "are covered by {}"}
  temporal: {noun: period}
  extent: {noun: size}
  accrualPeriodicity: {noun: update frequency, use: code}
  created: {noun: creation date}
  modified: {noun: modification date, bookkeeping: true}
  issued: {noun: publication date, bookkeeping: false}
  available: {noun: availability date}
  valid: {noun: validity date}
  dateAccepted: {noun: acceptance date}
  dateSubmitted: {noun: submission date}
  dateCopyrighted: {noun: copyright date}
  conformsTo: {noun: standard, forward: "conform to {}"}
  relation: {noun: related resource, forward: "are related to {}"}
  isPartOf: {noun: parent resource, forward: "are part of {}", backward: "include {}"}
  isVersionOf: {noun: original, forward: "are versions of {}"}
  isFormatOf: {noun: original, forward: "are copies of {}"}
  references: {noun: cited work, forward: "cite {}", backward: "are cited by {}"}
  replaces: {noun: predecessor, forward: "replace {}", backward: "are replaced by {}"}
  requires: {noun: requirement, forward: "require {}", backward: "are required by {}"}
  isReplacedBy: {noun: successor}
  hasPart: {noun: part}
  hasVersion: {noun: version}
inverses:
  hasPart: isPartOf
  hasVersion: isVersionOf
  hasFormat: isFormatOf
  isReferencedBy: references
  isReplacedBy: replaces
  isRequiredBy: requires
paths:
  - {steps: [temporal, dcat:startDate|schema:startDate], noun: coverage start date}
  - {steps: [temporal, dcat:endDate|schema:endDate], noun: coverage end date}
