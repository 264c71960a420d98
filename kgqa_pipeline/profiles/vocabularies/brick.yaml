classes:
  Entity: {singular: entity, abstract: true}
  Class: {singular: building entity, abstract: true}
  Collection: {singular: collection, abstract: true}
  EntityPropertyValue: property value
  Tag: {singular: tag, bookkeeping: true}
  Equipment: {singular: piece of equipment, plural: pieces of equipment}
  HVAC_Equipment: {singular: piece of HVAC equipment, plural: pieces of HVAC equipment}
  Point: {singular: data point, person: false}
  Sensor: {singular: sensor, person: false}
  Controller: {singular: controller, person: false}
  Status: status point
  Location: {singular: location, frame: place}
  Site: {singular: site, frame: place}
  Building: {singular: building, frame: place}
  Floor: {singular: floor, frame: place}
  Storey: {singular: storey, plural: storeys, frame: place}
  Space: {singular: space, frame: place}
  Room: {singular: room, frame: place}
  Zone: {singular: zone, frame: place}
  HVAC_Zone: {singular: HVAC zone, frame: place}
  AHU: air handling unit
  Air_Handler_Unit: air handling unit
  VAV: VAV box
  Variable_Air_Volume_Box: VAV box
  RVAV: reheat VAV box
  Variable_Air_Volume_Box_With_Reheat: reheat VAV box
  CAV: CAV box
  FCU: fan coil unit
  RTU: rooftop unit
  MAU: makeup air unit
  DOAS: dedicated outdoor air system
  CRAC: computer room air conditioner
  CRAH: computer room air handler
  HX: heat exchanger
  VFD: variable frequency drive
  On_Off_Command: on/off command
  On_Off_Status: on/off status point
  Start_Stop_Command: start/stop command
  Start_Stop_Status: start/stop status point
  On_Status: on-status point
  Off_Status: off-status point
  Overridden_Status: override status point
  Fault_Status: fault status point
  Max_Air_Temperature_Setpoint: maximum air temperature setpoint
  Min_Air_Temperature_Setpoint: minimum air temperature setpoint
properties:
  hasPoint: {noun: data point, forward: "have {}", backward: "belong to {}", frame: has}
  hasPart: {noun: part, forward: "include {}", backward: "are part of {}"}
  hasLocation: {noun: location, forward: "are in {}", backward: "contain {}"}
  feeds: {forward: "feed {}", backward: "are fed by {}"}
  meters: {forward: "meter {}", backward: "are metered by {}"}
  isSubMeterOf: {forward: "are submeters of {}"}
  hasUnit: {noun: unit}
  hasTag: {noun: tag, bookkeeping: true}
  hasAssociatedTag: {skip: true}
  isAssociatedWith: {skip: true}
  isTagOf: {skip: true}
  Relationship: {skip: true}
  area: {noun: area, frame: area}
  grossArea: {noun: gross area, frame: area}
  netArea: {noun: net area, frame: area}
  yearBuilt: {noun: construction year}
  buildingPrimaryFunction: {noun: main use}
  lastKnownValue: {noun: latest reading}
inverses:
  isPointOf: hasPoint
  isPartOf: hasPart
  isLocationOf: hasLocation
  isFedBy: feeds
  isMeteredBy: meters
  hasSubMeter: isSubMeterOf
paths:
  - {steps: [brickref:hasExternalReference|brickref:hasTimeseriesReference, brickref:hasTimeseriesId], noun: time series ID, use: detail}
  - {steps: [lastKnownValue, value], noun: latest reading, use: measure}
  - {steps: [lastKnownValue, timestamp], noun: time of the latest reading, plural: times of the latest reading}
