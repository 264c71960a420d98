# Wording for power-grid CIM graphs. The schema is kgqa_pipeline/wording/entries.py.
# Keys are local names, so they serve every CIM namespace. Phrases have a plural subject, and {} is the other end.
# `bookkeeping` marks what describes the model or its drawings, and not the grid.
# `connector` marks a class that only joins others, and `minor` a property that only specialists ask about.
# A unit is the customary one. It gives way to one that the graph declares, and to the bounds in profile.yaml.

classes:
  # Modelling superclasses
  IdentifiedObject: {singular: identified object, abstract: true, bookkeeping: true}
  PowerSystemResource: {singular: power system resource, abstract: true}
  EquipmentOrContainer: {singular: grid component, abstract: true}
  ConnectivityNodeContainer: {singular: connectivity node container, abstract: true}
  EquipmentContainer: {singular: equipment container, abstract: true}
  RegulatingCondEq: {singular: piece of regulating equipment, plural: pieces of regulating equipment, abstract: true}
  EquivalentEquipment: {singular: piece of equivalent equipment, plural: pieces of equivalent equipment, abstract: true}
  ACDCTerminal: {singular: AC or DC terminal, abstract: true}
  EnergyConnection: {singular: energy connection, abstract: true}
  Conductor: {singular: conductor, abstract: true}
  Connector: {singular: connector, abstract: true}
  ProtectedSwitch: {singular: protected switch, abstract: true}
  IOPoint: {singular: I/O point, abstract: true}
  MISSING: {skip: true}

  # Regions and containers
  GeographicalRegion: geographical region
  SubGeographicalRegion: {singular: subregion, frame: place}
  Substation: {singular: substation, synonyms: [station]}
  VoltageLevel: voltage level
  Bay: bay
  Line: line
  Feeder: feeder
  BaseVoltage: base voltage
  BasePower: base power definition

  # Equipment and topology
  Equipment: {singular: piece of equipment, plural: pieces of equipment}
  ConductingEquipment: {singular: piece of conducting equipment, plural: pieces of conducting equipment}
  ACLineSegment: {singular: AC line segment, synonyms: [line segment]}
  BusbarSection: {singular: busbar section, synonyms: [busbar]}
  Junction: junction
  Clamp: clamp
  Ground: {singular: ground point, synonyms: [earthing point]}
  Terminal: {singular: terminal, connector: true}
  ConnectivityNode: {singular: connectivity node, connector: true}
  TopologicalNode: topological node
  TopologicalIsland: topological island
  BoundaryPoint: boundary point
  BusNameMarker: {singular: bus name marker, bookkeeping: true}
  ReportingGroup: reporting group

  # Switches
  Switch: switch
  Breaker: {singular: breaker, synonyms: [circuit breaker]}
  Disconnector: {singular: disconnector, synonyms: [isolator, disconnect switch]}
  DisconnectingCircuitBreaker: disconnecting circuit breaker
  GroundDisconnector: {singular: ground disconnector, synonyms: [earthing switch]}
  LoadBreakSwitch: load break switch
  Fuse: fuse
  Jumper: jumper
  Cut: line cut

  # Transformers and tap changers
  PowerTransformer: {singular: power transformer, synonyms: [transformer]}
  PowerTransformerEnd: {singular: transformer winding, synonyms: [transformer end]}
  TransformerEnd: {singular: winding, abstract: true}
  TapChanger: tap changer
  RatioTapChanger: ratio tap changer
  PhaseTapChanger: phase tap changer
  PhaseTapChangerLinear: linear phase tap changer
  PhaseTapChangerNonLinear: non-linear phase tap changer
  PhaseTapChangerSymmetrical: symmetrical phase tap changer
  PhaseTapChangerAsymmetrical: asymmetrical phase tap changer
  PhaseTapChangerTabular: tabular phase tap changer
  PhaseTapChangerTable: phase tap changer table
  RatioTapChangerTable: ratio tap changer table
  TapChangerTablePoint: {singular: tap table point, abstract: true}
  PhaseTapChangerTablePoint: phase tap table point
  RatioTapChangerTablePoint: ratio tap table point

  # Generation and storage
  GeneratingUnit: {singular: generating unit, synonyms: [generation unit, production unit]}
  HydroGeneratingUnit: {singular: hydro generating unit, synonyms: [hydro unit]}
  ThermalGeneratingUnit: {singular: thermal generating unit, synonyms: [thermal unit]}
  NuclearGeneratingUnit: nuclear generating unit
  WindGeneratingUnit: {singular: wind generating unit, synonyms: [wind unit]}
  SolarGeneratingUnit: solar generating unit
  HydroPowerPlant: {singular: hydropower plant, synonyms: [hydro plant]}
  WindPowerPlant: {singular: wind power plant, synonyms: [wind farm]}
  SolarPowerPlant: solar power plant
  CAESPlant: compressed-air storage plant
  CogenerationPlant: cogeneration plant
  CombinedCyclePlant: combined-cycle plant
  HydroPump: hydro pump
  FossilFuel: fossil fuel
  RotatingMachine: rotating machine
  SynchronousMachine: synchronous machine
  AsynchronousMachine: asynchronous machine
  PowerElectronicsConnection: power electronics connection
  PowerElectronicsUnit: power electronics unit
  PowerElectronicsWindUnit: power electronics wind unit
  PhotoVoltaicUnit: photovoltaic unit
  BatteryUnit: battery unit
  EnergySource: energy source
  EnergySchedulingType: energy scheduling type

  # Loads and equivalents
  EnergyConsumer: {singular: load, person: false}
  ConformLoad: {singular: conforming load, synonyms: [conform load]}
  NonConformLoad: {singular: non-conforming load, synonyms: [non-conform load]}
  StationSupply: {singular: station supply, plural: station supplies}
  LoadGroup: load group
  ConformLoadGroup: conforming load group
  NonConformLoadGroup: non-conforming load group
  LoadResponseCharacteristic: {singular: load response characteristic, minor: true}
  EnergyArea: {singular: energy area, abstract: true}
  LoadArea: load area
  SubLoadArea: sub-load area
  EquivalentInjection: equivalent injection
  EquivalentBranch: equivalent branch
  EquivalentShunt: equivalent shunt
  EquivalentNetwork: equivalent network
  ExternalNetworkInjection: external network injection

  # Compensation, control and auxiliary equipment
  ShuntCompensator: shunt compensator
  LinearShuntCompensator: linear shunt compensator
  NonlinearShuntCompensator: non-linear shunt compensator
  NonlinearShuntCompensatorPoint: shunt compensator point
  SeriesCompensator: series compensator
  StaticVarCompensator: static var compensator
  EarthFaultCompensator: earth fault compensator
  PetersenCoil: {singular: Petersen coil, synonyms: [arc suppression coil]}
  GroundingImpedance: grounding impedance
  RegulatingControl: regulating control
  TapChangerControl: tap changer control
  AuxiliaryEquipment: {singular: piece of auxiliary equipment, plural: pieces of auxiliary equipment}
  Sensor: sensor
  CurrentTransformer: current transformer
  PotentialTransformer: {singular: potential transformer, synonyms: [voltage transformer]}
  PostLineSensor: post line sensor
  FaultIndicator: fault indicator
  SurgeArrester: {singular: surge arrester, synonyms: [lightning arrester]}
  WaveTrap: wave trap

  # DC
  ACDCConverter: AC/DC converter
  CsConverter: current source converter
  VsConverter: voltage source converter
  DCConverterUnit: DC converter unit
  DCEquipmentContainer: {singular: DC equipment container, abstract: true}
  DCConductingEquipment: {singular: piece of DC equipment, plural: pieces of DC equipment}
  DCLine: DC line
  DCLineSegment: DC line segment
  DCSwitch: DC switch
  DCBreaker: DC breaker
  DCDisconnector: DC disconnector
  DCBusbar: DC busbar
  DCChopper: DC chopper
  DCGround: DC ground point
  DCSeriesDevice: DC series device
  DCShunt: DC shunt
  DCNode: {singular: DC node, connector: true}
  DCTopologicalNode: DC topological node
  DCBaseTerminal: {singular: DC base terminal, abstract: true}
  DCTerminal: {singular: DC terminal, connector: true}
  ACDCConverterDCTerminal: {singular: converter DC terminal, connector: true}

  # Limits, curves and schedules
  OperationalLimit: operational limit
  OperationalLimitSet: {singular: operational limit set, connector: true}
  OperationalLimitType: limit type
  CurrentLimit: current limit
  VoltageLimit: voltage limit
  ActivePowerLimit: active power limit
  ApparentPowerLimit: apparent power limit
  Curve: curve
  CurveData: {singular: curve point, minor: true}
  LimitDependencyCurve: {singular: limit dependency curve, abstract: true}
  AmbientTemperatureDependencyCurve: ambient temperature dependency curve
  ReactiveCapabilityCurve: reactive capability curve
  VsCapabilityCurve: converter capability curve
  GrossToNetActivePowerCurve: gross-to-net power curve
  BasicIntervalSchedule: {singular: interval schedule, abstract: true}
  RegularIntervalSchedule: {singular: regular interval schedule, abstract: true}
  SeasonDayTypeSchedule: {singular: seasonal schedule, abstract: true}
  ConformLoadSchedule: conforming load schedule
  NonConformLoadSchedule: non-conforming load schedule
  RegulationSchedule: regulation schedule
  SwitchSchedule: switch schedule
  TapSchedule: tap schedule
  RegularTimePoint: schedule time point
  CapacitySchedule: capacity schedule
  CapacityTimePoint: capacity time point
  Season: season
  DayType: day type

  # Power flow results
  SvVoltage: voltage result
  SvPowerFlow: power flow result
  SvInjection: injection result
  SvStatus: {singular: status result, minor: true}
  SvSwitch: {singular: switch state result, minor: true}
  SvTapStep: {singular: tap step result, minor: true}
  SvShuntCompensatorSections: {singular: shunt section result, minor: true}

  # Markets, areas and organisations
  BiddingZone: bidding zone
  BiddingZoneBorder: bidding zone border
  SchedulingArea: scheduling area
  ScheduleResource: schedule resource
  SynchronousArea: synchronous area
  ControlArea: control area
  ControlAreaGeneratingUnit: {singular: control area generating unit, connector: true}
  TieFlow: tie flow
  Region: {singular: coordination region, abstract: true}
  CapacityCalculationRegion: capacity calculation region
  PowerTransferCorridor: power transfer corridor
  OrdinaryPowerTransferCorridor: ordinary power transfer corridor
  Circuit: circuit
  LineCircuit: line circuit
  CircuitShare: circuit share
  Organisation: organisation
  OrganisationRole: {singular: organisation role, abstract: true}
  AssetOrganisationRole: {singular: asset organisation role, abstract: true}
  PowerSystemOrganisationRole: {singular: power system organisation role, abstract: true}
  SystemOperationCoordinator: {singular: system operation coordinator, abstract: true}
  SystemOperator: system operator
  TransmissionSystemOperator: transmission system operator
  DistributionSystemOperator: distribution system operator
  SecurityCoordinator: security coordinator
  CoordinatedCapacityCalculator: coordinated capacity calculator

  # Contingencies and remedial actions
  Contingency: contingency
  OrdinaryContingency: ordinary contingency
  ContingencyElement: contingency element
  ContingencyEquipment: {singular: contingency entry, minor: true}
  RemedialActionScheme: remedial action scheme
  Stage: stage
  StageTrigger: stage trigger
  Gate: logic gate
  FunctionInputVariable: {singular: function input variable, abstract: true}
  GateInputPin: gate input pin
  PinTerminal: terminal input pin
  PinGate: gate-to-gate pin
  PinEquipment: equipment input pin
  PinEquipmentTripping: equipment tripping pin
  PinOperationalLimit: operational limit pin
  GridStateAlteration: grid state alteration
  GridStateAlterationCollection: grid state alteration collection
  TopologyAction: topology action
  SetPointAction: set point action
  RotatingMachineAction: rotating machine action
  LoadAction: load action
  InServiceAction: in-service action
  RangeConstraint: range constraint
  StaticPropertyRange: static property range

  # Measurements and metering
  Measurement: measurement
  Analog: analog measurement
  Discrete: discrete measurement
  MeasurementValue: measurement value
  AnalogValue: analog value
  DiscreteValue: discrete value
  MeasurementValueSource: {singular: measurement value source, bookkeeping: true}
  RemoteUnit: remote unit
  RemoteSource: remote source
  CommunicationLink: communication link
  EndDevice: end device
  Meter: meter
  UsagePoint: usage point
  ReadingType: reading type
  ReadingQualityType: {singular: reading quality type, bookkeeping: true}

  # Assets
  Asset: asset
  AssetContainer: {singular: asset container, abstract: true}
  AssetOwner: asset owner
  Ownership: ownership stake
  Manufacturer: {singular: manufacturer, synonyms: [maker]}
  ProductAssetModel: product model
  AssetModelCatalogueItem: catalogue item
  AssetInfo: asset datasheet
  SwitchInfo: switch datasheet
  BusbarSectionInfo: busbar section datasheet
  WireInfo: wire datasheet
  CableInfo: cable datasheet
  OverheadWireInfo: overhead wire datasheet
  PowerTransformerInfo: power transformer datasheet
  TransformerTankInfo: transformer tank datasheet
  TransformerEndInfo: winding datasheet
  TapChangerInfo: tap changer datasheet
  ShuntCompensatorInfo: shunt compensator datasheet

  # Model headers
  FullModel: {singular: model, bookkeeping: true}
  DifferenceModel: {singular: difference model, bookkeeping: true}

  # Names, locations and diagrams
  Name: {singular: alternative name, minor: true, bookkeeping: true}
  NameType: {singular: name type, bookkeeping: true}
  NameTypeAuthority: {singular: naming authority, bookkeeping: true}
  Location: {singular: location, connector: true}
  ServiceLocation: service location
  WorkLocation: work location
  PositionPoint: {singular: position point, minor: true, bookkeeping: true}
  CoordinateSystem: {singular: coordinate system, bookkeeping: true}
  Diagram: {singular: diagram, bookkeeping: true}
  DiagramConfiguration: {singular: diagram configuration, bookkeeping: true}
  DiagramObject: {singular: diagram object, minor: true, bookkeeping: true}
  TextDiagramObject: {singular: diagram text object, minor: true, bookkeeping: true}
  DiagramObjectPoint: {singular: diagram object point, minor: true, bookkeeping: true}
  DiagramObjectStyle: {singular: diagram object style, minor: true, bookkeeping: true}

  # Enumerations
  AssetModelUsageKind: product usage kind
  ContingencyEquipmentStatusKind: contingency status kind
  ControlAreaTypeKind: control area type
  CurveStyle: {singular: curve style, bookkeeping: true}
  DiagramKind: {singular: diagram kind, bookkeeping: true}
  FuelType: fuel type
  GateLogicKind: gate logic kind
  InUseStateKind: in-use state
  LimitKind: limit kind
  OperationalLimitDirectionKind: limit direction
  OrientationKind: {singular: diagram orientation, bookkeeping: true}
  PhaseCode: phase code
  PinTerminalKind: terminal pin kind
  RegulatingControlModeKind: regulating control mode
  RelativeDirectionKind: relative direction
  RemedialActionSchemeKind: remedial action scheme kind
  SynchronousMachineKind: synchronous machine type
  SynchronousMachineOperatingMode: synchronous machine operating mode
  UnitMultiplier: {singular: unit multiplier, bookkeeping: true}
  UnitSymbol: {singular: unit symbol, bookkeeping: true}
  ValueOffsetKind: value offset kind
  WindingConnection: winding connection
  WireInsulationKind: wire insulation kind

properties:
  # Names and identifiers
  IdentifiedObject.name: {noun: name, use: name}
  IdentifiedObject.aliasName: {noun: alias, plural: aliases, use: alias}
  IdentifiedObject.shortName: {noun: short name, use: alias}
  IdentifiedObject.description: {noun: description, use: detail}
  IdentifiedObject.mRID: {noun: mRID, use: identifier}
  IdentifiedObject.energyIdentCodeEic: {noun: EIC code, use: identifier}
  mridSignificantPart: {noun: short mRID, use: short_identifier, bookkeeping: true}
  Name.name: {noun: name, use: name}
  Name.mRID: {noun: mRID, use: identifier, bookkeeping: true}
  Name.IdentifiedObject: {forward: "of {}", backward: "have {}", bookkeeping: true}
  Name.NameType: {forward: "have {}", backward: "of {}", bookkeeping: true}
  NameType.name: {noun: name, use: name}
  NameType.mRID: {noun: mRID, use: identifier, bookkeeping: true}
  NameType.description: {noun: description, use: detail, bookkeeping: true}
  NameType.NameTypeAuthority: {forward: "are managed by {}", backward: "manage {}", bookkeeping: true}
  NameTypeAuthority.name: {noun: name, use: name}
  NameTypeAuthority.mRID: {noun: mRID, use: identifier, bookkeeping: true}
  NameTypeAuthority.description: {noun: description, use: detail, bookkeeping: true}

  # Containment, stated and inferred
  isPart: {forward: "are in {}", backward: "contain {}"}
  isPartTransitive: {forward: "are in {}", backward: "contain {}"}
  hasPart: {forward: "contain {}", backward: "are in {}"}
  hasPartTransitive: {forward: "contain {}", backward: "are in {}"}
  Equipment.EquipmentContainer: {forward: "are in {}", backward: "contain {}"}
  Bay.VoltageLevel: {forward: "are in {}", backward: "contain {}"}
  VoltageLevel.Substation: {forward: "are in {}", backward: "contain {}"}
  Substation.Region: {forward: "are in {}", backward: "contain {}"}
  Line.Region: {forward: "are in {}", backward: "contain {}"}
  SubGeographicalRegion.Region: {forward: "are in {}", backward: "contain {}"}
  ConnectivityNode.ConnectivityNodeContainer: {forward: "are in {}", backward: "contain {}"}
  TopologicalNode.ConnectivityNodeContainer: {forward: "are in {}", backward: "contain {}"}

  # Connectivity, stated and inferred
  connectedTo: {forward: "are directly connected to {}", backward: "are directly connected to {}"}
  connectedThroughPart: {forward: "are connected to {}", backward: "are connected to {}"}
  Terminal.Equipment: {forward: "belong to {}", backward: "have {}"}
  Equipment.Terminals: {forward: "have {}", backward: "belong to {}"}
  Terminal.ConductingEquipment: {forward: "belong to {}", backward: "have {}"}
  AuxiliaryEquipment.Terminal: {forward: "are attached to {}", backward: "are fitted with {}"}
  Terminal.ConnectivityNode: {forward: "are connected to {}", backward: "are connected to {}"}
  Terminal.TopologicalNode: {forward: "are connected to {}", backward: "are connected to {}"}
  Terminal.phases: {noun: phase code, use: code, values: &phases {A: A, B: B, C: C, "N": "N", AB: AB, AC: AC, BC: BC, AN: AN, BN: BN, CN: CN, ABC: ABC, ABN: ABN, ACN: ACN, BCN: BCN, ABCN: ABCN}, minor: true}
  ACDCTerminal.connected: {when_true: are marked as connected, when_false: are marked as disconnected}
  ACDCTerminal.sequenceNumber: {noun: sequence number, use: code, bookkeeping: true}
  ACDCTerminal.BusNameMarker: {forward: "have {}", backward: "mark {}", bookkeeping: true}
  BusNameMarker.ReportingGroup: {forward: "belong to {}", backward: "include {}", bookkeeping: true}
  BusNameMarker.priority: {noun: priority, use: code, bookkeeping: true}
  ConnectivityNode.TopologicalNode: {forward: "belong to {}", backward: "include {}"}
  TopologicalNode.ReportingGroup: {forward: "belong to {}", backward: "include {}"}
  TopologicalIsland.TopologicalNodes: {forward: "contain {}", backward: "are in {}"}
  TopologicalIsland.AngleRefTopologicalNode: {forward: "take the reference angle from {}", backward: "set the reference angle for {}"}
  BoundaryPoint.ConnectivityNode: {forward: "are at {}", backward: "have {}"}
  BoundaryPoint.fromEndIsoCode: {noun: from-end country code, use: code}
  BoundaryPoint.fromEndName: {noun: from-end name, use: code}
  BoundaryPoint.fromEndNameTso: {noun: from-end system operator, use: code}
  BoundaryPoint.toEndIsoCode: {noun: to-end country code, use: code}
  BoundaryPoint.toEndName: {noun: to-end name, use: code}
  BoundaryPoint.toEndNameTso: {noun: to-end system operator, use: code}
  BoundaryPoint.isDirectCurrent: {when_true: are on a DC interconnection, when_false: are on an AC interconnection}
  BoundaryPoint.isExcludedFromAreaInterchange: {when_true: are excluded from the area interchange, when_false: are included in the area interchange}

  # Base values
  BaseVoltage.nominalVoltage: {noun: nominal voltage, unit: kV, use: measure}
  BasePower.basePower: {noun: value, unit: MVA, use: measure}
  ConductingEquipment.BaseVoltage: {noun: base voltage, forward: "are at {}", backward: "of {}"}
  VoltageLevel.BaseVoltage: {noun: base voltage, forward: "are at {}", backward: "of {}"}
  TopologicalNode.BaseVoltage: {noun: base voltage, forward: "are at {}", backward: "of {}"}
  TransformerEnd.BaseVoltage: {noun: base voltage, forward: "are at {}", backward: "of {}"}
  VoltageLevel.highVoltageLimit: {noun: high voltage limit, unit: kV, use: measure}
  VoltageLevel.lowVoltageLimit: {noun: low voltage limit, unit: kV, use: measure}

  # Equipment and switches
  Equipment.aggregate: {when_true: are modelled as an aggregate, when_false: are not modelled as an aggregate, bookkeeping: true}
  Equipment.inService: {when_true: are in service, when_false: are out of service}
  Equipment.normallyInService: {when_true: are normally in service, when_false: are normally out of service, minor: true}
  Equipment.networkAnalysisEnabled: {when_true: are enabled for network analysis, when_false: are disabled for network analysis, bookkeeping: true}
  Switch.open: {when_true: are currently open, when_false: are currently closed}
  Switch.normalOpen: {when_true: are normally open, when_false: are normally closed}
  Switch.locked: {when_true: are locked, when_false: are unlocked}
  Switch.retained: {when_true: are retained in the bus-branch model, when_false: are not retained in the bus-branch model, bookkeeping: true}
  Switch.ratedCurrent: {noun: rated current, synonyms: [current rating], unit: A, use: measure}
  BusbarSection.ipMax: {noun: peak short-circuit current limit, unit: A, use: measure}

  # Lines
  Conductor.length: {noun: length, unit: km, use: amount}
  ACLineSegment.r: {noun: resistance, unit: Ω, use: measure}
  ACLineSegment.x: {noun: reactance, unit: Ω, use: measure}
  ACLineSegment.bch: {noun: shunt susceptance, unit: S, use: measure, minor: true}
  ACLineSegment.gch: {noun: shunt conductance, unit: S, use: measure, minor: true}
  ACLineSegment.r0: {noun: zero-sequence resistance, unit: Ω, use: measure, minor: true}
  PhaseImpedanceData.row: {noun: row, use: code, bookkeeping: true}
  PhaseImpedanceData.column: {noun: column, use: code, bookkeeping: true}
  ACLineSegment.x0: {noun: zero-sequence reactance, unit: Ω, use: measure, minor: true}
  ACLineSegment.b0ch: {noun: zero-sequence shunt susceptance, unit: S, use: measure, minor: true}
  ACLineSegment.g0ch: {noun: zero-sequence shunt conductance, unit: S, use: measure, minor: true}
  ACLineSegment.shortCircuitEndTemperature: {noun: short-circuit end temperature, unit: °C, use: measure, minor: true}
  Clamp.ACLineSegment: {forward: "are on {}", backward: "have {}"}
  Clamp.lengthFromTerminal1: {noun: distance from terminal 1, plural: distances from terminal 1, unit: km, use: measure}
  Cut.ACLineSegment: {forward: "are on {}", backward: "have {}"}
  Cut.lengthFromTerminal1: {noun: distance from terminal 1, plural: distances from terminal 1, unit: km, use: measure}

  # Transformers
  PowerTransformer.isPartOfGeneratorUnit: {when_true: are part of a generator unit, when_false: are not part of a generator unit}
  PowerTransformerEnd.PowerTransformer: {forward: "belong to {}", backward: "have {}"}
  PowerTransformerEnd.r: {noun: resistance, unit: Ω, use: measure}
  PowerTransformerEnd.x: {noun: reactance, unit: Ω, use: measure}
  PowerTransformerEnd.r0: {noun: zero-sequence resistance, unit: Ω, use: measure, minor: true}
  PowerTransformerEnd.x0: {noun: zero-sequence reactance, unit: Ω, use: measure, minor: true}
  PowerTransformerEnd.b: {noun: magnetising susceptance, unit: S, use: measure, minor: true}
  PowerTransformerEnd.g: {noun: magnetising conductance, unit: S, use: measure, minor: true}
  PowerTransformerEnd.ratedS: {noun: rated apparent power, synonyms: [MVA rating], unit: MVA, use: measure}
  PowerTransformerEnd.ratedU: {noun: rated voltage, synonyms: [voltage rating], unit: kV, use: measure}
  PowerTransformerEnd.phaseAngleClock: {noun: phase angle clock number, use: code, minor: true}
  PowerTransformerEnd.connectionKind: {noun: winding connection, use: code, values: &windings {D: delta, "Y": wye, Z: zigzag, Yn: wye with neutral, Zn: zigzag with neutral, A: autotransformer, I: independent}}
  TransformerEnd.Terminal: {forward: "are connected at {}", backward: "connect to {}"}
  TransformerEnd.endNumber: {noun: winding number, use: code, minor: true}
  TransformerEnd.grounded: {when_true: are grounded, when_false: are ungrounded}

  # Tap changers
  TapChanger.TapChangerControl: {forward: "are governed by {}", backward: "govern {}"}
  TapChanger.controlEnabled: {when_true: have regulation enabled, when_false: have regulation disabled}
  TapChanger.ltcFlag: {when_true: are able to change taps under load, when_false: are unable to change taps under load}
  TapChanger.step: {noun: current tap position, use: detail}
  TapChanger.highStep: {noun: top tap position, use: detail}
  TapChanger.lowStep: {noun: bottom tap position, use: detail}
  TapChanger.neutralStep: {noun: neutral tap position, use: code, minor: true}
  TapChanger.normalStep: {noun: normal tap position, use: detail}
  TapChanger.neutralU: {noun: neutral voltage, unit: kV, use: measure}
  RatioTapChanger.TransformerEnd: {forward: "are on {}", backward: "have {}"}
  RatioTapChanger.RatioTapChangerTable: {forward: "use {}", backward: "are used by {}"}
  RatioTapChanger.stepVoltageIncrement: {noun: step voltage increment, unit: "%", use: measure}
  RatioTapChanger.tculControlMode: {noun: control mode, use: code, values: {volt: voltage, reactive: reactive power}}
  PhaseTapChanger.TransformerEnd: {forward: "are on {}", backward: "have {}"}
  PhaseTapChangerAsymmetrical.windingConnectionAngle: {noun: winding connection angle, unit: °, use: measure}
  PhaseTapChangerLinear.stepPhaseShiftIncrement: {noun: step phase shift, unit: °, use: measure}
  PhaseTapChangerLinear.xMax: {noun: maximum reactance, unit: Ω, use: measure}
  PhaseTapChangerLinear.xMin: {noun: minimum reactance, unit: Ω, use: measure}
  PhaseTapChangerNonLinear.voltageStepIncrement: {noun: step voltage increment, unit: "%", use: measure}
  PhaseTapChangerNonLinear.xMax: {noun: maximum reactance, unit: Ω, use: measure}
  PhaseTapChangerNonLinear.xMin: {noun: minimum reactance, unit: Ω, use: measure}
  PhaseTapChangerTabular.PhaseTapChangerTable: {forward: "use {}", backward: "are used by {}"}
  PhaseTapChangerTablePoint.PhaseTapChangerTable: {forward: "belong to {}", backward: "have {}"}
  PhaseTapChangerTablePoint.angle: {noun: phase shift, unit: °, use: measure}
  RatioTapChangerTablePoint.RatioTapChangerTable: {forward: "belong to {}", backward: "have {}"}
  TapChangerTablePoint.step: {noun: step, use: code}
  TapChangerTablePoint.ratio: {noun: voltage ratio, use: measure}
  TapChangerTablePoint.r: {noun: resistance deviation, unit: "%", use: measure}
  TapChangerTablePoint.x: {noun: reactance deviation, unit: "%", use: measure}
  TapChangerTablePoint.b: {noun: susceptance deviation, unit: "%", use: measure}
  TapChangerTablePoint.g: {noun: conductance deviation, unit: "%", use: measure}

  # Generating units and plants
  GeneratingUnit.maxOperatingP: {noun: maximum operating power, synonyms: [maximum output], unit: MW, use: amount}
  GeneratingUnit.minOperatingP: {noun: minimum operating power, synonyms: [minimum output], unit: MW, use: amount}
  GeneratingUnit.maxEconomicP: {noun: maximum economic power, unit: MW, use: amount}
  GeneratingUnit.minEconomicP: {noun: minimum economic power, unit: MW, use: amount}
  GeneratingUnit.nominalP: {noun: nominal power, synonyms: [nameplate power], unit: MW, use: amount}
  GeneratingUnit.initialP: {noun: initial active power, unit: MW, use: amount}
  GeneratingUnit.ratedGrossMaxP: {noun: rated gross maximum power, unit: MW, use: amount}
  GeneratingUnit.ratedGrossMinP: {noun: rated gross minimum power, unit: MW, use: amount, minor: true}
  GeneratingUnit.ratedNetMaxP: {noun: rated net maximum power, unit: MW, use: amount}
  GeneratingUnit.maximumAllowableSpinningReserve: {noun: maximum spinning reserve, unit: MW, use: amount}
  GeneratingUnit.highControlLimit: {noun: high control limit, unit: MW, use: measure, minor: true}
  GeneratingUnit.lowControlLimit: {noun: low control limit, unit: MW, use: measure, minor: true}
  GeneratingUnit.normalPF: {noun: economic participation factor, use: measure, minor: true}
  GeneratingUnit.normalParticipationFactor: {noun: normal participation factor, use: measure, minor: true}
  GeneratingUnit.longPF: {noun: long-term participation factor, use: measure, minor: true}
  GeneratingUnit.shortPF: {noun: short-term participation factor, use: measure, minor: true}
  GeneratingUnit.genControlSource: {noun: control source, use: code, values: {onAGC: on AGC, offAGC: off AGC}}
  GeneratingUnit.governorSCD: {noun: governor droop, unit: "%", use: measure}
  GeneratingUnit.startupCost: {noun: start-up cost, use: amount}
  GeneratingUnit.startupTime: {noun: start-up time, unit: s, use: measure}
  GeneratingUnit.variableCost: {noun: variable cost, use: measure}
  GeneratingUnit.totalEfficiency: {noun: overall efficiency, unit: "%", use: measure}
  GeneratingUnit.ScheduleResource: {forward: "belong to {}", backward: "include {}"}
  GrossToNetActivePowerCurve.GeneratingUnit: {forward: "of {}", backward: "have {}"}
  HydroGeneratingUnit.HydroPowerPlant: {forward: "belong to {}", backward: "have {}"}
  HydroGeneratingUnit.dropHeight: {noun: drop height, use: measure}
  HydroGeneratingUnit.energyConversionCapability: {noun: energy conversion capability, use: code}
  HydroGeneratingUnit.turbineType: {noun: turbine type, use: code, values: {francis: Francis, kaplan: Kaplan, pelton: Pelton}}
  HydroPowerPlant.hydroPlantStorageType: {noun: storage type, use: code, values: {runOfRiver: run-of-river}}
  HydroPump.HydroPowerPlant: {forward: "belong to {}", backward: "have {}"}
  HydroPump.RotatingMachine: {forward: "are driven by {}", backward: "drive {}"}
  ThermalGeneratingUnit.CAESPlant: {forward: "belong to {}", backward: "have {}"}
  ThermalGeneratingUnit.CogenerationPlant: {forward: "belong to {}", backward: "have {}"}
  ThermalGeneratingUnit.CombinedCyclePlant: {forward: "belong to {}", backward: "have {}"}
  FossilFuel.ThermalGeneratingUnit: {forward: "are burned by {}", backward: "burn {}"}
  FossilFuel.fossilFuelType: {noun: fuel type, use: code}
  SolarGeneratingUnit.SolarPowerPlant: {forward: "belong to {}", backward: "have {}"}
  WindGeneratingUnit.WindPowerPlant: {forward: "belong to {}", backward: "have {}"}
  WindGeneratingUnit.windGenUnitType: {noun: type, use: code}

  # Machines and power electronics
  RotatingMachine.GeneratingUnit: {forward: "belong to {}", backward: "have {}"}
  RotatingMachine.p: {noun: active power, synonyms: [real power], unit: MW, use: amount, minor: true}
  RotatingMachine.q: {noun: reactive power, unit: Mvar, use: amount, frame: power, minor: true}
  RotatingMachine.ratedS: {noun: rated apparent power, synonyms: [MVA rating], unit: MVA, use: amount, frame: power}
  RotatingMachine.ratedU: {noun: rated voltage, synonyms: [voltage rating], unit: kV, use: measure}
  RotatingMachine.ratedPowerFactor: {noun: rated power factor, use: measure}
  SynchronousMachine.maxQ: {noun: maximum reactive power, unit: Mvar, use: amount, frame: power}
  SynchronousMachine.minQ: {noun: minimum reactive power, unit: Mvar, use: amount, frame: power, minor: true}
  SynchronousMachine.maxU: {noun: maximum voltage, use: measure}
  SynchronousMachine.minU: {noun: minimum voltage, use: measure}
  SynchronousMachine.qPercent: {noun: reactive control share, unit: "%", use: measure, minor: true}
  SynchronousMachine.r: {noun: resistance, unit: Ω, use: measure, minor: true}
  SynchronousMachine.referencePriority: {noun: angle reference priority, use: code, minor: true}
  SynchronousMachine.operatingMode: {noun: operating mode, use: code}
  SynchronousMachine.type: {noun: machine type, use: code}
  SynchronousMachine.InitialReactiveCapabilityCurve: {forward: "have {}", backward: "of {}"}
  AsynchronousMachine.asynchronousMachineType: {noun: machine type, use: code}
  AsynchronousMachine.nominalFrequency: {noun: nominal frequency, unit: Hz, use: measure}
  AsynchronousMachine.nominalSpeed: {noun: nominal speed, use: measure}
  PowerElectronicsConnection.PowerElectronicsUnit: {forward: "serve {}", backward: "are served by {}"}
  PowerElectronicsConnection.p: {noun: active power, unit: MW, use: amount}
  PowerElectronicsConnection.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  PowerElectronicsConnectionPhase.p: {noun: active power, unit: MW, use: amount}
  PowerElectronicsConnectionPhase.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  PowerElectronicsConnection.maxQ: {noun: maximum reactive power, unit: Mvar, use: amount, frame: power}
  PowerElectronicsConnection.minQ: {noun: minimum reactive power, unit: Mvar, use: amount, frame: power}
  PowerElectronicsConnection.ratedS: {noun: rated apparent power, unit: MVA, use: amount, frame: power}
  PowerElectronicsConnection.ratedU: {noun: rated voltage, unit: kV, use: measure}
  PowerElectronicsUnit.maxP: {noun: maximum active power, unit: MW, use: amount}
  PowerElectronicsUnit.minP: {noun: minimum active power, unit: MW, use: amount}
  BatteryUnit.batteryState: {noun: charging state, use: code}
  BatteryUnit.ratedE: {noun: storage capacity, unit: MWh, use: amount}
  BatteryUnit.storedE: {noun: stored energy, unit: MWh, use: amount}
  EnergySource.EnergySchedulingType: {forward: "have {}", backward: "of {}"}
  EnergySource.activePower: {noun: active power, unit: MW, use: amount}
  EnergySource.reactivePower: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  EnergySource.pMax: {noun: maximum active power, unit: MW, use: amount}
  EnergySource.pMin: {noun: minimum active power, unit: MW, use: amount}
  EnergySource.nominalVoltage: {noun: nominal voltage, unit: kV, use: measure}
  EnergySource.voltageMagnitude: {noun: voltage magnitude, unit: kV, use: measure}
  EnergySource.voltageAngle: {noun: voltage angle, unit: rad, use: measure}
  EnergySource.r: {noun: resistance, unit: Ω, use: measure}
  EnergySource.x: {noun: reactance, unit: Ω, use: measure}
  EnergySource.r0: {noun: zero-sequence resistance, unit: Ω, use: measure}
  EnergySource.x0: {noun: zero-sequence reactance, unit: Ω, use: measure}

  # Loads
  EnergyConsumer.p: {noun: active power, synonyms: [real power], unit: MW, use: amount}
  EnergyConsumer.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  EnergyConsumerPhase.p: {noun: active power, unit: MW, use: amount}
  EnergyConsumerPhase.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  EnergyConsumer.pfixed: {noun: fixed active power, unit: MW, use: amount}
  EnergyConsumer.qfixed: {noun: fixed reactive power, unit: Mvar, use: amount, frame: power, minor: true}
  EnergyConsumer.pfixedPct: {noun: fixed active power percentage, unit: "%", use: measure, minor: true}
  EnergyConsumer.qfixedPct: {noun: fixed reactive power percentage, unit: "%", use: measure, minor: true}
  EnergyConsumer.LoadResponse: {forward: "have {}", backward: "of {}", minor: true}
  ConformLoad.LoadGroup: {forward: "are in {}", backward: "contain {}"}
  NonConformLoad.LoadGroup: {forward: "are in {}", backward: "contain {}"}
  LoadGroup.SubLoadArea: {forward: "are in {}", backward: "contain {}"}
  SubLoadArea.LoadArea: {forward: "are in {}", backward: "contain {}"}
  LoadResponseCharacteristic.exponentModel: {when_true: use the exponential model, when_false: do not use the exponential model, bookkeeping: true}
  LoadResponseCharacteristic.pConstantCurrent: {noun: constant-current active power share, use: measure}
  LoadResponseCharacteristic.pConstantImpedance: {noun: constant-impedance active power share, use: measure}
  LoadResponseCharacteristic.pConstantPower: {noun: constant-power active power share, use: measure}
  LoadResponseCharacteristic.qConstantCurrent: {noun: constant-current reactive power share, use: measure}
  LoadResponseCharacteristic.qConstantImpedance: {noun: constant-impedance reactive power share, use: measure}
  LoadResponseCharacteristic.qConstantPower: {noun: constant-power reactive power share, use: measure}
  LoadResponseCharacteristic.pFrequencyExponent: {noun: active power frequency exponent, use: measure}
  LoadResponseCharacteristic.pVoltageExponent: {noun: active power voltage exponent, use: measure}
  LoadResponseCharacteristic.qFrequencyExponent: {noun: reactive power frequency exponent, use: measure}
  LoadResponseCharacteristic.qVoltageExponent: {noun: reactive power voltage exponent, use: measure}

  # Equivalents
  EquivalentEquipment.EquivalentNetwork: {forward: "belong to {}", backward: "include {}"}
  EquivalentInjection.p: {noun: active power, unit: MW, use: amount}
  EquivalentInjection.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  EquivalentInjection.maxP: {noun: maximum active power, unit: MW, use: amount}
  EquivalentInjection.minP: {noun: minimum active power, unit: MW, use: amount}
  EquivalentInjection.maxQ: {noun: maximum reactive power, unit: Mvar, use: amount, frame: power}
  EquivalentInjection.minQ: {noun: minimum reactive power, unit: Mvar, use: amount, frame: power}
  EquivalentInjection.r: {noun: resistance, unit: Ω, use: measure}
  EquivalentInjection.x: {noun: reactance, unit: Ω, use: measure}
  EquivalentInjection.r0: {noun: zero-sequence resistance, unit: Ω, use: measure}
  EquivalentInjection.x0: {noun: zero-sequence reactance, unit: Ω, use: measure}
  EquivalentInjection.regulationCapability: {when_true: are able to regulate voltage, when_false: are unable to regulate voltage}
  EquivalentInjection.regulationStatus: {when_true: have regulation enabled, when_false: have regulation disabled}
  EquivalentInjection.regulationTarget: {noun: target voltage, unit: kV, use: measure}
  EquivalentInjection.ReactiveCapabilityCurve: {forward: "have {}", backward: "of {}"}
  EquivalentBranch.r: {noun: resistance, unit: Ω, use: measure}
  EquivalentBranch.x: {noun: reactance, unit: Ω, use: measure}
  EquivalentBranch.r21: {noun: reverse-direction resistance, unit: Ω, use: measure}
  EquivalentBranch.x21: {noun: reverse-direction reactance, unit: Ω, use: measure}
  EquivalentShunt.b: {noun: susceptance, unit: S, use: measure}
  EquivalentShunt.g: {noun: conductance, unit: S, use: measure}
  ExternalNetworkInjection.p: {noun: active power, unit: MW, use: amount}
  ExternalNetworkInjection.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  ExternalNetworkInjection.maxP: {noun: maximum active power, unit: MW, use: amount}
  ExternalNetworkInjection.minP: {noun: minimum active power, unit: MW, use: amount}
  ExternalNetworkInjection.maxQ: {noun: maximum reactive power, unit: Mvar, use: amount, frame: power}
  ExternalNetworkInjection.minQ: {noun: minimum reactive power, unit: Mvar, use: amount, frame: power}
  ExternalNetworkInjection.governorSCD: {noun: frequency bias, plural: frequency biases, unit: MW/Hz, use: measure}
  ExternalNetworkInjection.referencePriority: {noun: angle reference priority, use: code}

  # Compensators
  ShuntCompensator.aVRDelay: {noun: voltage regulation delay, unit: s, use: measure, minor: true}
  ShuntCompensator.nomU: {noun: nominal voltage, unit: kV, use: measure}
  ShuntCompensator.sections: {noun: number of sections in use, plural: numbers of sections in use, use: measure}
  ShuntCompensator.maximumSections: {noun: maximum number of sections, plural: maximum numbers of sections, use: measure}
  ShuntCompensator.normalSections: {noun: normal number of sections, plural: normal numbers of sections, use: measure}
  ShuntCompensator.grounded: {when_true: are grounded, when_false: are ungrounded}
  ShuntCompensator.voltageSensitivity: {noun: voltage sensitivity, unit: kV/Mvar, use: measure}
  LinearShuntCompensator.bPerSection: {noun: per-section susceptance, unit: S, use: measure, minor: true}
  LinearShuntCompensator.gPerSection: {noun: per-section conductance, unit: S, use: measure, minor: true}
  NonlinearShuntCompensatorPoint.NonlinearShuntCompensator: {forward: "belong to {}", backward: "have {}"}
  NonlinearShuntCompensatorPoint.b: {noun: susceptance, unit: S, use: measure}
  NonlinearShuntCompensatorPoint.g: {noun: conductance, unit: S, use: measure}
  NonlinearShuntCompensatorPoint.sectionNumber: {noun: section number, use: code}
  SeriesCompensator.r: {noun: resistance, unit: Ω, use: measure}
  SeriesCompensator.x: {noun: reactance, unit: Ω, use: measure}
  SeriesCompensator.r0: {noun: zero-sequence resistance, unit: Ω, use: measure}
  SeriesCompensator.x0: {noun: zero-sequence reactance, unit: Ω, use: measure}
  StaticVarCompensator.capacitiveRating: {noun: capacitive rating, unit: Ω, use: measure}
  StaticVarCompensator.inductiveRating: {noun: inductive rating, unit: Ω, use: measure}
  StaticVarCompensator.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  StaticVarCompensator.sVCControlMode: {noun: control mode, use: code}
  StaticVarCompensator.slope: {noun: slope, unit: kV/Mvar, use: measure}
  StaticVarCompensator.voltageSetPoint: {noun: voltage set point, unit: kV, use: measure}

  # Regulation
  RegulatingCondEq.RegulatingControl: {forward: "are governed by {}", backward: "govern {}", minor: true}
  RegulatingCondEq.controlEnabled: {when_true: have regulation enabled, when_false: have regulation disabled}
  RegulatingControl.Terminal: {forward: "regulate {}", backward: "are regulated by {}"}
  RegulatingControl.discrete: {when_true: regulate in discrete steps, when_false: regulate continuously}
  RegulatingControl.enabled: {when_true: are enabled, when_false: are disabled}
  RegulatingControl.mode: {noun: control mode, use: code}
  RegulatingControl.targetValue: {noun: target value, use: measure, minor: true}
  RegulatingControl.targetDeadband: {noun: target deadband, use: measure, minor: true}
  RegulatingControl.maxAllowedTargetValue: {noun: maximum allowed target value, use: measure}
  RegulatingControl.minAllowedTargetValue: {noun: minimum allowed target value, use: measure}
  RegulatingControl.targetValueUnitMultiplier: {noun: target unit multiplier, use: detail, values: &multipliers {m: milli, k: kilo, M: mega, G: giga}, bookkeeping: true}

  # Instrument transformers
  CurrentTransformer.accuracyClass: {noun: accuracy class, use: code}
  CurrentTransformer.accuracyLimit: {noun: accuracy limit, use: measure}
  CurrentTransformer.coreBurden: {noun: core burden, use: measure}
  CurrentTransformer.ctClass: {noun: CT class, use: code}
  CurrentTransformer.usage: {noun: intended use, use: code}
  PotentialTransformer.accuracyClass: {noun: accuracy class, use: code}
  PotentialTransformer.nominalRatio: {noun: nominal ratio, use: measure}
  PotentialTransformer.ptClass: {noun: PT class, use: code}
  PotentialTransformer.type: {noun: construction type, use: code}

  # DC converters
  ACDCConverter.PccTerminal: {forward: "have the point of common coupling at {}", backward: "are the point of common coupling of {}"}
  ACDCConverter.baseS: {noun: base apparent power, unit: MVA, use: measure}
  ACDCConverter.p: {noun: active power, unit: MW, use: amount}
  ACDCConverter.q: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  ACDCConverter.maxP: {noun: maximum active power, unit: MW, use: amount}
  ACDCConverter.minP: {noun: minimum active power, unit: MW, use: amount}
  ACDCConverter.targetPpcc: {noun: target active power, unit: MW, use: measure}
  ACDCConverter.ratedUdc: {noun: rated DC voltage, unit: kV, use: measure}
  ACDCConverter.maxUdc: {noun: maximum DC voltage, unit: kV, use: measure}
  ACDCConverter.minUdc: {noun: minimum DC voltage, unit: kV, use: measure}
  ACDCConverter.targetUdc: {noun: target DC voltage, unit: kV, use: measure}
  ACDCConverter.idleLoss: {noun: idle loss, unit: MW, use: amount}
  ACDCConverter.resistiveLoss: {noun: resistive loss coefficient, unit: Ω, use: measure}
  ACDCConverter.switchingLoss: {noun: switching loss coefficient, use: measure}
  ACDCConverter.numberOfValves: {noun: number of valves, plural: numbers of valves, use: amount}
  ACDCConverter.valveU0: {noun: valve threshold voltage, unit: kV, use: measure}
  CsConverter.maxAlpha: {noun: maximum firing angle, unit: °, use: measure}
  CsConverter.minAlpha: {noun: minimum firing angle, unit: °, use: measure}
  CsConverter.targetAlpha: {noun: target firing angle, unit: °, use: measure}
  CsConverter.maxGamma: {noun: maximum extinction angle, unit: °, use: measure}
  CsConverter.minGamma: {noun: minimum extinction angle, unit: °, use: measure}
  CsConverter.targetGamma: {noun: target extinction angle, unit: °, use: measure}
  CsConverter.ratedIdc: {noun: rated DC current, unit: A, use: measure}
  CsConverter.maxIdc: {noun: maximum DC current, unit: A, use: measure}
  CsConverter.minIdc: {noun: minimum DC current, unit: A, use: measure}
  CsConverter.targetIdc: {noun: target DC current, unit: A, use: measure}
  CsConverter.operatingMode: {noun: operating mode, use: code}
  CsConverter.pPccControl: {noun: active power control mode, use: code, values: {dcVoltage: DC voltage, dcCurrent: DC current}}
  VsConverter.CapabilityCurve: {forward: "have {}", backward: "of {}"}
  VsConverter.droop: {noun: droop, use: measure}
  VsConverter.droopCompensation: {noun: droop compensation, unit: Ω, use: measure}
  VsConverter.maxModulationIndex: {noun: maximum modulation index, plural: maximum modulation indices, use: measure}
  VsConverter.pPccControl: {noun: active power control mode, use: code, values: {pPcc: active power, udc: DC voltage, pPccAndUdcDroop: active power with DC voltage droop, pPccAndUdcDroopWithCompensation: active power with compensated DC voltage droop, pPccAndUdcDroopPilot: active power with pilot DC voltage droop, phasePcc: phase angle}}
  VsConverter.qPccControl: {noun: reactive power control mode, use: code, values: {reactivePcc: reactive power, voltagePcc: voltage, powerFactorPcc: power factor}}
  VsConverter.qShare: {noun: reactive power share, unit: "%", use: measure}
  VsConverter.targetPWMfactor: {noun: target PWM factor, use: measure}
  VsConverter.targetPhasePcc: {noun: target phase angle, unit: °, use: measure}
  VsConverter.targetPowerFactorPcc: {noun: target power factor, use: measure}
  VsConverter.targetQpcc: {noun: target reactive power, unit: Mvar, use: measure}
  VsConverter.targetUpcc: {noun: target AC voltage, unit: kV, use: measure}

  # DC networks
  ACDCConverterDCTerminal.DCConductingEquipment: {forward: "belong to {}", backward: "have {}"}
  ACDCConverterDCTerminal.polarity: {noun: polarity, use: code}
  DCTerminal.DCConductingEquipment: {forward: "belong to {}", backward: "have {}"}
  DCBaseTerminal.DCNode: {forward: "are connected to {}", backward: "are connected to {}"}
  DCBaseTerminal.DCTopologicalNode: {forward: "are connected to {}", backward: "are connected to {}"}
  DCNode.DCEquipmentContainer: {forward: "are in {}", backward: "contain {}"}
  DCNode.DCTopologicalNode: {forward: "belong to {}", backward: "include {}"}
  DCTopologicalNode.DCEquipmentContainer: {forward: "are in {}", backward: "contain {}"}
  DCConverterUnit.Substation: {forward: "are in {}", backward: "contain {}"}
  DCConverterUnit.operationMode: {noun: operating mode, use: code}
  DCLine.Region: {forward: "are in {}", backward: "contain {}"}
  DCConductingEquipment.ratedUdc: {noun: rated DC voltage, unit: kV, use: measure}
  DCLineSegment.length: {noun: length, unit: km, use: amount}
  DCLineSegment.resistance: {noun: resistance, unit: Ω, use: measure}
  DCLineSegment.inductance: {noun: inductance, unit: H, use: measure}
  DCLineSegment.capacitance: {noun: capacitance, unit: F, use: measure}
  DCGround.r: {noun: resistance, unit: Ω, use: measure}
  DCGround.inductance: {noun: inductance, unit: H, use: measure}
  DCSeriesDevice.resistance: {noun: resistance, unit: Ω, use: measure}
  DCSeriesDevice.inductance: {noun: inductance, unit: H, use: measure}
  DCShunt.resistance: {noun: resistance, unit: Ω, use: measure}
  DCShunt.capacitance: {noun: capacitance, unit: F, use: measure}

  # Operational limits
  OperationalLimit.OperationalLimitSet: {forward: "belong to {}", backward: "include {}"}
  OperationalLimit.OperationalLimitType: {forward: "have {}", backward: "of {}", minor: true}
  OperationalLimitSet.Terminal: {forward: "apply to {}", backward: "have {}"}
  OperationalLimitSet.Equipment: {forward: "apply to {}", backward: "have {}"}
  OperationalLimitSet.PowerTransferCorridor: {forward: "apply to {}", backward: "have {}"}
  OperationalLimitType.acceptableDuration: {noun: acceptable duration, unit: s, use: measure}
  OperationalLimitType.direction: {noun: direction, use: code}
  OperationalLimitType.isInfiniteDuration: {when_true: have an unlimited duration, when_false: have a limited duration}
  OperationalLimitType.kind: {noun: kind, use: code, values: &limit_kinds {patl: PATL, patlt: PATLT, tatl: TATL, tc: tripping current, tct: tripping current threshold}}
  OperationalLimitType.limitType: {noun: limit category, use: code, values: *limit_kinds}
  CurrentLimit.value: {noun: value, unit: A, use: measure}
  CurrentLimit.normalValue: {noun: normal value, unit: A, use: measure}
  VoltageLimit.value: {noun: value, unit: kV, use: measure}
  VoltageLimit.normalValue: {noun: normal value, unit: kV, use: measure}
  ActivePowerLimit.value: {noun: value, unit: MW, use: measure}
  ActivePowerLimit.normalValue: {noun: normal value, unit: MW, use: measure}
  ApparentPowerLimit.value: {noun: value, unit: MVA, use: measure}
  ApparentPowerLimit.normalValue: {noun: normal value, unit: MVA, use: measure}

  # Curves (Nordic44 spells xValue and y1Value with a capital V, CGMES without)
  Curve.curveStyle: {noun: interpolation style, use: code, values: {straightLineYValues: straight line, constantYValue: constant}, bookkeeping: true}
  Curve.xUnit: {noun: x-axis unit, use: code, values: &units {A: A, V: V, W: W, VA: VA, VAr: var, VAR: VAR, Wh: Wh, VArh: varh, Hz: Hz, degC: °C, deg: degrees, Deg: degrees of angle, EURperMWh: EUR/MWh}, bookkeeping: true}
  Curve.y1Unit: {noun: first y-axis unit, use: code, values: *units, bookkeeping: true}
  Curve.y2Unit: {noun: second y-axis unit, use: code, values: *units, bookkeeping: true}
  CurveData.Curve: {forward: "are on {}", backward: "have {}"}
  CurveData.xValue: {noun: x value, use: measure}
  CurveData.y1Value: {noun: y1 value, use: measure}
  CurveData.xvalue: {noun: x-axis value, use: measure}
  CurveData.y1value: {noun: first y-axis value, use: measure}
  CurveData.y2value: {noun: second y-axis value, use: measure}

  # Schedules
  BasicIntervalSchedule.startTime: {noun: start time, use: measure}
  BasicIntervalSchedule.value1Unit: {noun: first value unit, use: code, values: *units, bookkeeping: true}
  BasicIntervalSchedule.value2Unit: {noun: second value unit, use: code, values: *units, bookkeeping: true}
  RegularIntervalSchedule.endTime: {noun: end time, use: measure}
  RegularIntervalSchedule.timeStep: {noun: time step, unit: s, use: measure}
  RegularTimePoint.IntervalSchedule: {forward: "belong to {}", backward: "have {}"}
  RegularTimePoint.sequenceNumber: {noun: sequence number, use: code, bookkeeping: true}
  RegularTimePoint.value1: {noun: first value, use: measure}
  RegularTimePoint.value2: {noun: second value, use: measure}
  Season.startDate: {noun: start date, use: detail}
  Season.endDate: {noun: end date, use: detail}
  SeasonDayTypeSchedule.DayType: {forward: "are valid for {}", backward: "are covered by {}"}
  SeasonDayTypeSchedule.Season: {forward: "are valid for {}", backward: "are covered by {}"}
  ConformLoadSchedule.ConformLoadGroup: {forward: "apply to {}", backward: "have {}"}
  NonConformLoadSchedule.NonConformLoadGroup: {forward: "apply to {}", backward: "have {}"}
  RegulationSchedule.RegulatingControl: {forward: "apply to {}", backward: "have {}"}
  SwitchSchedule.Switch: {forward: "apply to {}", backward: "have {}"}
  TapSchedule.TapChanger: {forward: "apply to {}", backward: "have {}"}
  Feeder.CapacitySchedule: {noun: capacity schedule, forward: "have {}", backward: "of {}"}
  CapacitySchedule.CapacityTimePoint: {noun: capacity time point, forward: "have {}", backward: "belong to {}"}
  CapacityTimePoint.atTime: {noun: time, use: measure}
  CapacityTimePoint.maxP: {noun: maximum active power, unit: MW, use: measure}
  CapacityTimePoint.minP: {noun: minimum active power, unit: MW, use: measure}
  CapacityTimePoint.maxQ: {noun: maximum reactive power, unit: Mvar, use: measure}
  CapacityTimePoint.minQ: {noun: minimum reactive power, unit: Mvar, use: measure}
  CapacityTimePoint.maxAllocatedP: {noun: maximum allocated active power, unit: MW, use: measure}
  CapacityTimePoint.minAllocatedP: {noun: minimum allocated active power, unit: MW, use: measure}
  CapacityTimePoint.maxAllocatedQ: {noun: maximum allocated reactive power, unit: Mvar, use: measure}
  CapacityTimePoint.minAllocatedQ: {noun: minimum allocated reactive power, unit: Mvar, use: measure}
  BaseTimeSeries.generatedAtTime: {noun: creation time, use: measure, bookkeeping: true}
  BaseTimeSeries.interpolationKind: {noun: interpolation kind, use: code, bookkeeping: true}
  BaseTimeSeries.kind: {noun: series kind, use: code}
  BaseTimeSeries.method: {noun: method, use: detail}
  BaseTimeSeries.percentile: {noun: percentile, use: code}

  # Power flow results
  SvVoltage.TopologicalNode: {noun: topological node, forward: "of {}", backward: "have {}"}
  SvVoltage.v: {noun: voltage magnitude, unit: kV, use: measure}
  SvVoltage.angle: {noun: voltage angle, unit: °, use: measure, minor: true}
  SvPowerFlow.Terminal: {forward: "are at {}", backward: "have {}"}
  SvPowerFlow.p: {noun: active power, unit: MW, use: measure}
  SvPowerFlow.q: {noun: reactive power, unit: Mvar, use: measure}
  SvInjection.TopologicalNode: {forward: "are at {}", backward: "have {}"}
  SvInjection.pInjection: {noun: active power, unit: MW, use: amount}
  SvInjection.qInjection: {noun: reactive power, unit: Mvar, use: amount, frame: power}
  SvStatus.ConductingEquipment: {forward: "of {}", backward: "have {}"}
  SvStatus.inService: {when_true: show the equipment as in service, when_false: show the equipment as out of service, minor: true}
  SvSwitch.Switch: {forward: "of {}", backward: "have {}"}
  SvSwitch.open: {when_true: show an open position, when_false: show a closed position, minor: true}
  SvTapStep.TapChanger: {forward: "of {}", backward: "have {}", minor: true}
  SvTapStep.position: {noun: tap position, use: code, minor: true}
  SvShuntCompensatorSections.ShuntCompensator: {forward: "of {}", backward: "have {}", minor: true}
  SvShuntCompensatorSections.sections: {noun: number of sections in use, plural: numbers of sections in use, use: measure}

  # Markets and areas
  BiddingZone.isTradeEnabled: {when_true: allow trading, when_false: do not allow trading}
  BiddingZoneBorder.BiddingZoneOne: {noun: side-one bidding zone, forward: "have {} on side one", backward: "are on side one of {}", minor: true}
  BiddingZoneBorder.BiddingZoneTwo: {noun: side-two bidding zone, forward: "have {} on side two", backward: "are on side two of {}", minor: true}
  SchedulingArea.BiddingZone: {forward: "are in {}", backward: "contain {}"}
  SchedulingArea.ControlArea: {forward: "are in {}", backward: "contain {}"}
  SchedulingArea.SynchronousArea: {forward: "are in {}", backward: "contain {}"}
  SchedulingArea.participationFactor: {noun: participation factor, use: measure, minor: true}
  SchedulingArea.normalParticipationFactor: {noun: normal participation factor, use: measure, minor: true}
  SynchronousArea.nominalFrequency: {noun: nominal frequency, unit: Hz, use: measure}
  ControlArea.EnergyArea: {forward: "are used to forecast {}", backward: "are forecast from {}", minor: true}
  ControlArea.netInterchange: {noun: net interchange, unit: MW, use: amount}
  ControlArea.pTolerance: {noun: interchange tolerance, unit: MW, use: measure}
  ControlArea.type: {noun: type, use: code, values: {AGC: AGC, Forecast: forecast, Interchange: interchange}}
  ControlAreaGeneratingUnit.ControlArea: {forward: "belong to {}", backward: "have {}"}
  ControlAreaGeneratingUnit.GeneratingUnit: {forward: "represent {}", backward: "are represented by {}"}
  TieFlow.ControlArea: {forward: "belong to {}", backward: "have {}"}
  TieFlow.Terminal: {forward: "are at {}", backward: "have {}"}
  TieFlow.positiveFlowIn: {when_true: count inflow as positive, when_false: count outflow as positive, bookkeeping: true}

  # Corridors
  PowerTransferCorridor.enabled: {when_true: are currently enabled, when_false: are currently disabled}
  PowerTransferCorridor.normalEnabled: {when_true: are normally enabled, when_false: are normally disabled}
  Circuit.IdentifyingTerminal: {forward: "are identified by {}", backward: "identify {}", bookkeeping: true}
  Circuit.positiveFlowIn: {when_true: count inflow as positive, when_false: count outflow as positive, bookkeeping: true}
  CircuitShare.Circuit: {forward: "of {}", backward: "have {}"}
  CircuitShare.PowerTransferCorridor: {forward: "contribute to {}", backward: "include {}"}
  CircuitShare.contributionFactor: {noun: contribution factor, unit: "%", use: measure}
  CircuitShare.normalContributionFactor: {noun: normal contribution factor, unit: "%", use: measure}

  # Contingencies
  Contingency.EquipmentOperator: {forward: "concern equipment operated by {}", backward: "operate the equipment affected by {}"}
  Contingency.mustStudy: {when_true: are currently mandatory to study, when_false: are currently optional to study}
  Contingency.normalMustStudy: {when_true: are normally mandatory to study, when_false: are normally optional to study}
  Contingency.probability: {noun: forecast probability, unit: "%", use: measure}
  Contingency.normalProbability: {noun: normal probability, unit: "%", use: measure}
  ContingencyElement.Contingency: {forward: "belong to {}", backward: "include {}"}
  ContingencyEquipment.Equipment: {forward: "affect {}", backward: "are affected by {}"}
  ContingencyEquipment.contingentStatus: {noun: contingent status, plural: contingent statuses, use: code}

  # Remedial action schemes
  RemedialActionScheme.armed: {when_true: are currently armed, when_false: are currently disarmed}
  RemedialActionScheme.normalArmed: {when_true: are normally armed, when_false: are normally disarmed}
  RemedialActionScheme.inService: {when_true: are in service, when_false: are out of service}
  RemedialActionScheme.kind: {noun: kind, use: code, values: {sips: SIPS, rasp: RASP}}
  Stage.RemedialActionScheme: {forward: "belong to {}", backward: "have {}"}
  Stage.GridStateAlterationCollection: {forward: "activate {}", backward: "are activated by {}"}
  Stage.priority: {noun: priority, use: code}
  StageTrigger.Stage: {forward: "start {}", backward: "are started by {}"}
  StageTrigger.GateTrigger: {forward: "are fired by {}", backward: "fire {}"}
  StageTrigger.armed: {when_true: are currently armed, when_false: are currently disarmed}
  StageTrigger.normalArmed: {when_true: are normally armed, when_false: are normally disarmed}
  StageTrigger.inService: {when_true: are in service, when_false: are out of service}
  StageTrigger.priority: {noun: priority, use: code}
  Gate.kind: {noun: logical operation, use: code, values: {and: AND, or: OR, not: NOT, nand: NAND, nor: NOR, xor: XOR, xnor: XNOR}}
  GateInputPin.Gate: {forward: "feed into {}", backward: "take input from {}"}
  GateInputPin.logicKind: {noun: comparison operator, use: code, values: {lessThanOrEquals: less than or equal to, greaterThanOrEquals: greater than or equal to}}
  GateInputPin.negate: {when_true: are negated, when_false: are not negated}
  GateInputPin.thresholdValue: {noun: threshold value, use: measure}
  GateInputPin.thresholdPercentage: {noun: threshold percentage, unit: "%", use: measure}
  PinGate.GateOutput: {forward: "read the output of {}", backward: "send output to {}"}
  PinTerminal.Terminal: {forward: "monitor {}", backward: "are monitored by {}"}
  PinTerminal.kind: {noun: monitored quantity, use: code}
  PinEquipment.Equipment: {forward: "monitor {}", backward: "are monitored by {}"}
  PinEquipmentTripping.Equipment: {forward: "detect the tripping of {}", backward: "are monitored by {}"}
  PinOperationalLimit.OperationalLimit: {forward: "monitor {}", backward: "are monitored by {}"}
  GridStateAlteration.GridStateAlterationCollection: {forward: "belong to {}", backward: "include {}"}
  GridStateAlteration.enabled: {when_true: are currently enabled, when_false: are currently disabled}
  GridStateAlteration.normalEnabled: {when_true: are normally enabled, when_false: are normally disabled}
  TopologyAction.Switch: {forward: "operate {}", backward: "are operated by {}"}
  RotatingMachineAction.RotatingMachine: {forward: "adjust {}", backward: "are adjusted by {}"}
  LoadAction.EnergyConsumer: {forward: "adjust {}", backward: "are adjusted by {}"}
  InServiceAction.Equipment: {forward: "change the service status of {}", backward: "are switched in or out by {}"}
  RangeConstraint.GridStateAlteration: {forward: "constrain {}", backward: "are constrained by {}"}
  RangeConstraint.direction: {noun: direction, use: code}
  RangeConstraint.value: {noun: value, use: measure}
  RangeConstraint.normalValue: {noun: normal value, use: measure}
  RangeConstraint.valueKind: {noun: value kind, use: code}
  # Details, because EnergyConsumer.p and RotatingMachine.p share a last name part, so a filter's words would fit both
  GridStateAlteration.PropertyReference: {noun: altered property, use: detail, bookkeeping: true}
  StaticPropertyRange.PropertyReference: {noun: constrained property, use: detail, bookkeeping: true}
  PinEquipment.PropertyReference: {noun: monitored property, use: detail, bookkeeping: true}

  # Measurements
  Measurement.PowerSystemResource: {forward: "are recorded for {}", backward: "have {}"}
  Measurement.Asset: {forward: "are taken on {}", backward: "have {}"}
  Measurement.Terminal: {forward: "are taken at {}", backward: "have {}"}
  Measurement.ACDCTerminal: {forward: "are located at {}", backward: "are the site of {}"}
  Measurement.isInCognite: {when_true: are available in Cognite, when_false: are not available in Cognite, minor: true}
  Measurement.measurementType:
    noun: type
    use: code
    values: {ThreePhaseActivePower: three-phase active power, ThreePhaseReactivePower: three-phase reactive power, ThreePhaseActivePower-Flow-Estimated: estimated power flow, Price-Actual: actual price, PhaseVoltage: phase voltage, PhaseCurrent: phase current, LineToLineVoltage: line-to-line voltage, LineCurrent: line current, Temperature: temperature, OilTemperature: oil temperature, TapPosition: tap position, SwitchPosition: switch position}
  Measurement.phases: {noun: phase code, use: code, values: *phases, minor: true}
  Measurement.unitSymbol: {noun: unit symbol, use: code, values: *units, minor: true}
  Measurement.unitMultiplier: {noun: unit multiplier, use: detail, values: *multipliers, bookkeeping: true}
  Analog.maxValue: {noun: maximum value, use: measure, minor: true}
  Analog.minValue: {noun: minimum value, use: measure, minor: true}
  Analog.normalValue: {noun: normal value, use: measure}
  Analog.positiveFlowIn: {when_true: count inflow as positive, when_false: count outflow as positive, bookkeeping: true}
  Discrete.maxValue: {noun: maximum value, use: code}
  Discrete.minValue: {noun: minimum value, use: code}
  Discrete.normalValue: {noun: normal value, use: code}
  AnalogValue.Analog: {forward: "belong to {}", backward: "have {}", minor: true}
  AnalogValue.value: {noun: reading, use: measure}
  DiscreteValue.Discrete: {forward: "belong to {}", backward: "have {}"}
  DiscreteValue.value: {noun: reading, use: code}
  MeasurementValue.MeasurementValueSource: {forward: "come from {}", backward: "provide {}", bookkeeping: true}
  MeasurementValue.sensorAccuracy: {noun: sensor accuracy, unit: "%", use: measure}
  MeasurementValue.timeStamp: {noun: timestamp, use: measure, minor: true}
  CommunicationLink.RemoteUnits: {forward: "serve {}", backward: "communicate over {}"}
  RemotePoint.RemoteUnit: {forward: "belong to {}", backward: "have {}"}
  RemoteUnit.remoteUnitType: {noun: type, use: code, values: {IED: IED, RTU: RTU}}
  RemoteSource.deadband: {noun: deadband, use: measure}
  RemoteSource.scanInterval: {noun: scan interval, unit: s, use: measure}
  RemoteSource.sensorMaximum: {noun: upper sensor limit, use: measure}
  RemoteSource.sensorMinimum: {noun: lower sensor limit, use: measure}

  # Metering
  EndDevice.amrSystem: {noun: AMR system, use: code}
  EndDevice.installCode: {noun: installation code, use: detail}
  EndDevice.isPan: {when_true: belong to a premises area network, when_false: do not belong to a premises area network}
  EndDevice.isSmartInverter: {when_true: act as a smart inverter, when_false: do not act as a smart inverter}
  EndDevice.isVirtual: {when_true: are virtual, when_false: are not virtual}
  EndDevice.timeZoneOffset: {noun: time zone offset, use: code, bookkeeping: true}
  UsagePoint.Equipments: {forward: "are connected to the grid through {}", backward: "serve {}"}
  UsagePoint.amiBillingReady: {noun: AMI billing readiness, plural: AMI billing readiness states, use: code, minor: true}
  UsagePoint.checkBilling: {when_true: need a billing check, when_false: do not need a billing check}
  UsagePoint.connectionCategory: {noun: connection category, use: code}
  UsagePoint.connectionState: {noun: connection state, use: code}
  UsagePoint.estimatedLoad: {noun: estimated load, use: measure}
  UsagePoint.grounded: {when_true: are grounded, when_false: are ungrounded}
  UsagePoint.isSdq: {when_true: serve as a service delivery point, when_false: do not serve as a service delivery point}
  UsagePoint.isVirtual: {when_true: are virtual, when_false: are not virtual}
  UsagePoint.minimalUsageExpected: {when_true: are expected to have minimal usage, when_false: are not expected to have minimal usage}
  UsagePoint.nominalServiceVoltage: {noun: nominal service voltage, unit: kV, use: measure}
  UsagePoint.outageRegion: {noun: outage region, use: code}
  UsagePoint.phaseCode: {noun: phase code, use: code, values: *phases}
  UsagePoint.phaseCount: {noun: number of phases, plural: numbers of phases, use: code}
  UsagePoint.ratedCurrent: {noun: rated current, unit: A, use: measure}
  UsagePoint.ratedPower: {noun: rated power, use: amount}
  UsagePoint.readCycle: {noun: reading cycle, use: code}
  UsagePoint.serviceDeliveryRemark: {noun: service delivery remark, use: detail}
  UsagePoint.servicePriority: {noun: service priority, use: code}
  ReadingQualityType.category: {noun: category, use: code, bookkeeping: true}
  ReadingQualityType.subCategory: {noun: subcategory, use: code, bookkeeping: true}
  ReadingQualityType.systemId: {noun: originating system, use: code, bookkeeping: true}
  ReadingType.accumulation: {noun: accumulation kind, use: code}
  ReadingType.aggregate: {noun: aggregation method, use: code}
  ReadingType.commodity: {noun: commodity, use: code, values: {electricitySecondaryMetered: secondary-metered electricity, electricityPrimaryMetered: primary-metered electricity}}
  ReadingType.currency: {noun: currency, use: code, values: *units}
  ReadingType.flowDirection: {noun: flow direction, use: code}
  ReadingType.measurementKind: {noun: measured quantity, use: code}
  ReadingType.measuringPeriod: {noun: measuring period, use: code, values: {tenMinute: 10 minutes, fifteenMinute: 15 minutes, sixtyMinute: 60 minutes}}
  ReadingType.multiplier: {noun: unit multiplier, use: detail, values: *multipliers, bookkeeping: true}
  ReadingType.phases: {noun: phase code, use: code, values: {phaseA: A, phaseB: B, phaseC: C}}
  ReadingType.unit: {noun: unit, use: code, values: *units}

  # Assets
  Asset.AssetContainer: {forward: "are housed in {}", backward: "house {}"}
  Asset.AssetInfo: {forward: "have {}", backward: "of {}", minor: true}
  Asset.PowerSystemResources: {forward: "belong to {}", backward: "have {}"}
  Asset.PowerSystemResource: {forward: "are registered for {}", backward: "are registered as {}"}
  Asset.ProductAssetModel: {forward: "have {}", backward: "of {}"}
  Asset.baselineCondition: {noun: baseline condition, use: code}
  Asset.baselineLossOfLife: {noun: baseline loss of life, plural: baseline losses of life, unit: "%", use: measure}
  Asset.critical: {when_true: are critical, when_false: are not critical}
  Asset.inUseDate: {noun: commissioning date, use: measure}
  Asset.inUseState: {noun: in-use state, use: code}
  Asset.kind: {noun: category, use: code, values: {breakerSF6DeadTankBreaker: SF6 dead-tank breaker, breakerSF6LiveTankBreaker: SF6 live-tank breaker}}
  Asset.lifecycleState: {noun: lifecycle state, use: code}
  Asset.lotNumber: {noun: lot number, use: detail}
  Asset.position: {noun: installation position, use: code, minor: true}
  Asset.purchasePrice: {noun: purchase price, synonyms: [purchase cost], use: amount}
  Asset.serialNumber: {noun: serial number, use: detail}
  Asset.type: {noun: type, use: code, minor: true}
  Asset.utcNumber: {noun: UTC number, use: detail}
  PowerSystemResource.AssetDatasheet: {forward: "have {}", backward: "of {}", minor: true}
  Ownership.Asset: {forward: "are held in {}", backward: "are covered by {}", minor: true}
  Ownership.AssetOwner: {forward: "are held by {}", backward: "hold {}"}
  Ownership.share: {noun: share, use: measure}

  # Product models and organisations
  AssetInfo.ProductAssetModel: {forward: "of {}", backward: "have {}", minor: true}
  ProductAssetModel.AssetInfo: {forward: "have {}", backward: "of {}", minor: true}
  ProductAssetModel.Manufacturer: {forward: "are made by {}", backward: "make {}"}
  Manufacturer.ProductAssetModel: {forward: "offer {}", backward: "are offered by {}"}
  ProductAssetModel.AssetModelCatalogueItem: {forward: "are listed as {}", backward: "are for {}"}
  ProductAssetModel.catalogueNumber: {noun: catalogue number, use: detail}
  ProductAssetModel.drawingNumber: {noun: drawing number, use: detail, bookkeeping: true}
  ProductAssetModel.instructionMnaual: {noun: instruction manual, use: detail}  # misspelt in published data
  ProductAssetModel.modelNumber: {noun: model number, use: detail}
  ProductAssetModel.modelVersion: {noun: version, use: detail}
  ProductAssetModel.usageKind: {noun: intended use, use: code}
  ProductAssetModel.weightTotal: {noun: weight, use: amount}
  AssetModelCatalogueItem.unitCost: {noun: unit cost, use: measure}
  OrganisationRole.Organisation: {noun: organisation, forward: "have {}", backward: "act as {}", minor: true}
  Organisation.streetAddress: {noun: street address, use: detail}
  Organisation.postalCode: {noun: postal code, use: detail}
  Organisation.city: {noun: city, use: code}
  Organisation.country: {noun: country, use: code}
  Organisation.eMail: {noun: e-mail address, use: detail}
  Organisation.phone: {noun: phone number, use: detail}

  # Datasheets
  SwitchInfo.breakingCapacity: {noun: breaking capacity, unit: A, use: measure}
  SwitchInfo.ratedCurrent: {noun: rated current, unit: A, use: measure}
  SwitchInfo.ratedVoltage: {noun: rated voltage, unit: kV, use: measure}
  SwitchInfo.isSinglePhase: {when_true: specify a single-phase switch, when_false: specify a multi-phase switch}
  SwitchInfo.isUnganged: {when_true: specify unganged operation, when_false: specify ganged operation}
  ShuntCompensatorInfo.maxPowerLoss: {noun: maximum power loss, use: measure}
  ShuntCompensatorInfo.ratedCurrent: {noun: rated current, unit: A, use: measure}
  ShuntCompensatorInfo.ratedReactivePower: {noun: rated reactive power, unit: Mvar, use: measure}
  ShuntCompensatorInfo.ratedVoltage: {noun: rated voltage, unit: kV, use: measure}
  TapChangerInfo.highStep: {noun: top tap position, use: code}
  TapChangerInfo.lowStep: {noun: bottom tap position, use: code}
  TapChangerInfo.neutralStep: {noun: neutral tap position, use: code}
  TapChangerInfo.neutralU: {noun: neutral voltage, unit: kV, use: measure}
  TapChangerInfo.ratedApparentPower: {noun: rated apparent power, unit: MVA, use: measure}
  TapChangerInfo.ratedCurrent: {noun: rated current, unit: A, use: measure}
  TapChangerInfo.ratedVoltage: {noun: rated voltage, unit: kV, use: measure}
  TapChangerInfo.stepVoltageIncrement: {noun: step voltage increment, unit: "%", use: measure}
  TransformerTankInfo.PowerTransformerInfo: {forward: "belong to {}", backward: "include {}"}
  TransformerEndInfo.TransformerTankInfo: {noun: transformer tank datasheet, forward: "belong to {}", backward: "include {}"}
  TransformerEndInfo.connectionKind: {noun: winding connection, use: code, values: *windings}
  TransformerEndInfo.endNumber: {noun: winding number, use: code}
  TransformerEndInfo.phaseAngleClock: {noun: phase angle clock number, use: code}
  TransformerEndInfo.r: {noun: resistance, unit: Ω, use: measure}
  TransformerEndInfo.ratedS: {noun: rated apparent power, unit: MVA, use: measure}
  TransformerEndInfo.emergencyS: {noun: emergency apparent power, unit: MVA, use: measure}
  TransformerEndInfo.shortTermS: {noun: short-term apparent power, unit: MVA, use: measure}
  TransformerMeshImpedance.r: {noun: resistance, unit: Ω, use: measure}
  TransformerMeshImpedance.x: {noun: reactance, unit: Ω, use: measure}
  TransformerMeshImpedance.r0: {noun: zero-sequence resistance, unit: Ω, use: measure}
  TransformerMeshImpedance.x0: {noun: zero-sequence reactance, unit: Ω, use: measure}
  TransformerCoreAdmittance.b: {noun: susceptance, unit: S, use: measure}
  TransformerCoreAdmittance.g: {noun: conductance, unit: S, use: measure}
  TransformerCoreAdmittance.b0: {noun: zero-sequence susceptance, unit: S, use: measure}
  TransformerCoreAdmittance.g0: {noun: zero-sequence conductance, unit: S, use: measure}
  TransformerEndInfo.ratedU: {noun: rated voltage, unit: kV, use: measure}
  WireInfo.gmr: {noun: geometric mean radius, plural: geometric mean radii, use: measure}
  WireInfo.radius: {noun: radius, plural: radii, use: measure}
  WireInfo.insulated: {when_true: specify an insulated conductor, when_false: specify a bare conductor}
  WireInfo.insulationMaterial: {noun: insulation material, use: code, values: {treeRetardantCrosslinkedPolyethylene: tree-retardant cross-linked polyethylene, crosslinkedPolyethylene: cross-linked polyethylene}}
  WireInfo.material: {noun: conductor material, use: code, values: {acsr: ACSR, aaac: AAAC}}
  WireInfo.nominalTemperature: {noun: nominal temperature, unit: °C, use: measure}
  WireInfo.ratedCurrent: {noun: rated current, unit: A, use: measure}
  WireInfo.rAC25: {noun: AC resistance at 25 °C, plural: AC resistances at 25 °C, use: measure}
  WireInfo.rAC75: {noun: AC resistance at 75 °C, plural: AC resistances at 75 °C, use: measure}
  WireInfo.rDC20: {noun: DC resistance at 20 °C, plural: DC resistances at 20 °C, use: measure}
  CableInfo.constructionKind: {noun: construction kind, use: code}
  CableInfo.outerJacketKind: {noun: outer jacket kind, use: code, values: {pvc: PVC}}
  CableInfo.shieldMaterial: {noun: shield material, use: code, values: {cooper: copper}}  # misspelt in published data

  # Locations
  Location.PowerSystemResources: {forward: "of {}", backward: "have {}"}
  Location.CoordinateSystem: {forward: "use {}", backward: "are used by {}", bookkeeping: true}
  Location.mainAddress: {noun: main address, use: detail}
  CoordinateSystem.crsUrn: {noun: CRS URN, use: detail, bookkeeping: true}
  PositionPoint.Location: {forward: "belong to {}", backward: "have {}", bookkeeping: true}
  PositionPoint.sequenceNumber: {noun: sequence number, use: code, bookkeeping: true}
  PositionPoint.xPosition: {noun: x coordinate, use: detail}
  PositionPoint.yPosition: {noun: y coordinate, use: detail}
  PositionPoint.zPosition: {noun: z coordinate, use: detail}

  # Diagrams
  Diagram.orientation: {noun: orientation, use: code, bookkeeping: true}
  Diagram.kind: {noun: kind, use: code, bookkeeping: true}
  Diagram.link: {noun: link, use: detail, bookkeeping: true}
  Diagram.PowerSystemResource: {forward: "show {}", backward: "are shown in {}", bookkeeping: true}
  DiagramKind.isClickable: {when_true: are clickable, when_false: are not clickable, bookkeeping: true}
  DiagramObject.Diagram: {forward: "appear in {}", backward: "include {}", bookkeeping: true}
  DiagramObject.DiagramObjectStyle: {forward: "use {}", backward: "are used by {}", bookkeeping: true}
  DiagramObject.IdentifiedObject: {forward: "depict {}", backward: "are depicted by {}", bookkeeping: true}
  DiagramObject.rotation: {noun: rotation, unit: °, use: detail, bookkeeping: true}
  DiagramObjectPoint.DiagramObject: {forward: "belong to {}", backward: "have {}", bookkeeping: true}
  DiagramObjectPoint.sequenceNumber: {noun: sequence number, use: code, bookkeeping: true}
  DiagramObjectPoint.xPosition: {noun: x position, use: detail, bookkeeping: true}
  DiagramObjectPoint.yPosition: {noun: y position, use: detail, bookkeeping: true}
  TextDiagramObject.text: {noun: text, use: detail, bookkeeping: true}

# People give a base voltage as a number. A path takes the unit that its last step is found to have.
paths:
  - {steps: [ConductingEquipment.BaseVoltage, BaseVoltage.nominalVoltage], noun: nominal voltage, use: measure}
  - {steps: [VoltageLevel.BaseVoltage, BaseVoltage.nominalVoltage], noun: nominal voltage, use: measure}
  - {steps: [TopologicalNode.BaseVoltage, BaseVoltage.nominalVoltage], noun: nominal voltage, use: measure}
  - {steps: [isPartTransitive, VoltageLevel.BaseVoltage], noun: base voltage, forward: "are at {}", backward: "of {}"}
  - {steps: [^Equipment.EquipmentContainer, ConductingEquipment.BaseVoltage], start: Line, noun: base voltage, forward: "are at {}", backward: "of {}"}
  - {steps: [^RotatingMachine.GeneratingUnit, isPartTransitive, VoltageLevel.BaseVoltage], start: GeneratingUnit, noun: base voltage, forward: "are connected at {}", backward: "of {}"}
  - {steps: [^VoltageLevel.Substation, VoltageLevel.BaseVoltage], start: Substation, noun: base voltage, forward: "operate at {}", backward: "of {}"}
  - {steps: [connectedTo, isPartTransitive], start: ACLineSegment, forward: "are connected to {}", backward: "are connected to {}"}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.v], noun: calculated voltage, use: measure}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.angle], noun: voltage angle, use: measure, minor: true}
  - {steps: [RatioTapChanger.TransformerEnd, PowerTransformerEnd.PowerTransformer], forward: "are on {}", backward: "have {}"}
  - {steps: [^SvTapStep.TapChanger, SvTapStep.position], noun: calculated tap position, use: detail}
  - {steps: [^SvShuntCompensatorSections.ShuntCompensator, SvShuntCompensatorSections.sections], noun: calculated number of sections, plural: calculated numbers of sections, use: measure, minor: true}
  - {steps: [^SvStatus.ConductingEquipment, SvStatus.inService], when_true: are in service in the power flow solution, when_false: are out of service in the power flow solution, minor: true}
  - {steps: [^SvSwitch.Switch, SvSwitch.open], when_true: are open in the power flow solution, when_false: are closed in the power flow solution, minor: true}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.p], noun: active power flow, use: measure, minor: true}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.q], noun: reactive power flow, use: measure, minor: true}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.Equipment], forward: "affect {}", backward: "are affected by {}"}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.contingentStatus], noun: contingent status, plural: contingent statuses, use: code}
  - {steps: [PowerTransformerEnd.PowerTransformer, Equipment.EquipmentContainer], forward: "are in {}", backward: "contain {}"}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantCurrent], noun: constant-current share of active power, plural: constant-current shares of active power, use: measure, minor: true}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantImpedance], noun: constant-impedance share of active power, plural: constant-impedance shares of active power, use: measure, minor: true}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantPower], noun: constant-power share of active power, plural: constant-power shares of active power, use: measure, minor: true}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantCurrent], noun: constant-current share of reactive power, plural: constant-current shares of reactive power, use: measure, minor: true}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantImpedance], noun: constant-impedance share of reactive power, plural: constant-impedance shares of reactive power, use: measure, minor: true}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantPower], noun: constant-power share of reactive power, plural: constant-power shares of reactive power, use: measure, minor: true}
