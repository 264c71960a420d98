# Short forms that tables of data use everywhere, and that a graph seldom explains. The graph's own evidence comes first.
anywhere: {
  acct: account, addr: address, alt: alternative, amt: amount, avg: average, bal: balance, ccy: currency, cnt: count,
  cust: customer, dept: department, desc: description, descr: description, dob: date of birth, dx: diagnosis, grp: group,
  elev: elevation, env: environment, eval: evaluation, tz: time zone, tzone: time zone,
  emp: employee, flg: flag, freq: frequency, img: image, lng: longitude, max: maximum, mfr: manufacturer, mgr: manager,
  min: minimum, nbr: number, nr: number, num: number, org: organisation, pct: percent, pref: preferred, qty: quantity,
  appt: appointment, fname: first name, intl: international, lname: last name, mfg: manufacturing, trx: transaction,
  pax: passenger, tel: telephone, whse: warehouse, xfer: transfer,
  std: standard, txn: transaction, yr: year,
  # Acronyms that would be taken for words.
  doi: DOI, guid: GUID, iata: IATA, icao: ICAO, id: ID, isbn: ISBN, issn: ISSN, mrid: mRID, os: OS, ram: RAM, uuid: UUID,
  sku: SKU, ssn: SSN, vat: VAT,
  # Words that would be taken for two.
  hostname: hostname, namespace: namespace, runtime: runtime, timestamp: timestamp, username: username,
}
# Only as the head of a phrase: "order no" and "no of rooms", but not "no load test".
last: {cd: code, dt: date, ind: indicator, nm: name, "no": number, ref: reference, ts: timestamp, yn: flag}
# Only where it is what a number measures: "max temp", but not "temp worker".
measured: {alt: altitude, lat: latitude, lon: longitude, long: longitude, pos: position, temp: temperature}
