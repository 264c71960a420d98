properties:
  act: {noun: actor}
  adp: {noun: adapter}
  aft: {noun: author of the afterword}
  ann: {noun: annotator}
  arc: {noun: architect}
  arr: {noun: arranger}
  art: {noun: artist}
  aui: {noun: author of the introduction}
  aut: {noun: author}
  clb: {noun: collaborator}
  cmm: {noun: commentator}
  cmp: {noun: composer}
  cnd: {noun: conductor}
  col: {noun: collector}
  com: {noun: compiler}
  cph: {noun: copyright holder}
  cre: {noun: creator}
  ctb: {noun: contributor}
  ctg: {noun: cartographer}
  dnr: {noun: donor}
  drt: {noun: director}
  dsr: {noun: designer}
  dst: {noun: distributor}
  edt: {noun: editor}
  egr: {noun: engraver}
  fmo: {noun: former owner}
  fnd: {noun: funder}
  ill: {noun: illustrator}
  ive: {noun: interviewee}
  ivr: {noun: interviewer}
  lbt: {noun: librettist}
  lyr: {noun: lyricist}
  nrt: {noun: narrator}
  own: {noun: owner}
  pbl: {noun: publisher}
  pht: {noun: photographer}
  prf: {noun: performer}
  pro: {noun: producer}
  prt: {noun: printer}
  rcp: {noun: addressee}
  res: {noun: researcher}
  rev: {noun: reviewer}
  scl: {noun: sculptor}
  spk: {noun: speaker}
  spn: {noun: sponsor}
  ths: {noun: thesis advisor}
  trc: {noun: transcriber}
  trl: {noun: translator}
