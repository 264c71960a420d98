# The dimensions, attributes and measures of SDMX, which statistical cubes share.
properties:
  refArea: {noun: area, forward: "are for {}"}
  refPeriod: {noun: period}
  timePeriod: {noun: period}
  freq: {noun: frequency}
  obsValue: {noun: value, use: measure}
  obsStatus: {noun: status}
  unitMeasure: {noun: unit}
  unitMult: {noun: unit multiplier, bookkeeping: true}
