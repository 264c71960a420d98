classes:
  Person: {singular: person, plural: people, person: true}
  Agent: {singular: person or organization, plural: people or organizations, person: true}
  Organization: {singular: organization, frame: organisation}
  Group: {singular: group, frame: organisation}
  Document: {singular: document, frame: work}
  PersonalProfileDocument: {singular: profile page, bookkeeping: true}
properties:
  name: {noun: name, use: name}
  nick: {noun: nickname, use: alias}
  givenName: {noun: first name}
  familyName: {noun: surname}
  mbox: {noun: email address, use: detail}
  mbox_sha1sum: {skip: true}
  sha1: {skip: true}
  phone: {noun: phone number, use: detail}
  homepage: {noun: home page, use: detail}
  page: {noun: web page, use: detail}
  weblog: {noun: blog, use: detail}
  workplaceHomepage: {noun: "employer's website", use: detail}
  workInfoHomepage: {noun: work page, use: detail}
  schoolHomepage: {noun: "school's website", use: detail}
  depiction: {noun: picture, use: detail}
  img: {noun: photo, use: detail}
  thumbnail: {noun: thumbnail, use: detail, bookkeeping: true}
  based_near: {noun: location, forward: "are based near {}"}
  knows: {noun: acquaintance, forward: "know {}"}
  maker: {noun: maker, forward: "were made by {}", backward: "made {}"}
  member: {noun: member, forward: "have {} as a member", backward: "are members of {}"}
  topic: {noun: topic, forward: "are about {}"}
  primaryTopic: {noun: main topic, forward: "are mainly about {}"}
  isPrimaryTopicOf: {noun: main page, use: detail}
  focus: {noun: subject, forward: "stand for {}"}
  interest: {noun: interest}
  topic_interest: {noun: interest, forward: "are interested in {}"}
  currentProject: {noun: current project, forward: "work on {}"}
  pastProject: {noun: past project, forward: "have worked on {}"}
  fundedBy: {noun: funder, forward: "are funded by {}", backward: "fund {}"}
  publications: {noun: publication list, use: detail}
inverses:
  made: maker
paths:
  - {steps: [account, accountName], noun: account name, use: detail}
