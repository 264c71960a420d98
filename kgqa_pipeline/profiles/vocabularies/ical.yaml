classes:
  Vevent: {singular: event, frame: event}
  Vtodo: task
  Vcalendar: calendar
properties:
  dtstart: {noun: start date}
  dtend: {noun: end date}
  due: {noun: due date}
  dtstamp: {noun: time stamp, bookkeeping: true}
  rrule: {noun: recurrence rule}
  tzid: {noun: time zone}
  uid: {noun: ID, use: identifier}
