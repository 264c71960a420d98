# Bokmål for power-grid CIM graphs. These words are model-written, and no engineer who speaks Bokmål has checked them.
# Keys are those of lexicon.yaml, which also says what each term is. docs/languages.md has the form.
language: nb

classes:
  # Modelling superclasses
  IdentifiedObject: et identifisert objekt
  PowerSystemResource: en kraftsystemressurs
  EquipmentOrContainer: et nettelement
  ConnectivityNodeContainer: en nodecontainer
  EquipmentContainer: en utstyrscontainer
  RegulatingCondEq: en regulerende komponent
  EquivalentEquipment: en ekvivalentkomponent
  ACDCTerminal: en AC/DC-terminal
  EnergyConnection: en energitilknytning
  Conductor: en leder
  Connector: et forbindelsesledd
  ProtectedSwitch: en vernstyrt bryter
  IOPoint: et I/O-punkt

  # Regions and containers
  GeographicalRegion: en geografisk region
  SubGeographicalRegion: en delregion
  Substation: {singular: en stasjon, synonyms: [en transformatorstasjon]}
  VoltageLevel: et spenningsnivå
  Bay: {singular: et bryterfelt, synonyms: [et felt]}
  Line: {singular: en linje, synonyms: [en ledning]}
  Feeder: en avgang
  BaseVoltage: en basisspenning
  BasePower: en basiseffekt

  # Equipment and topology
  Equipment: en komponent
  ConductingEquipment: en strømførende komponent
  ACLineSegment: et AC-linjesegment
  BusbarSection: en samleskinne
  Junction: et forgreningspunkt
  Clamp: en avgreningsklemme
  Ground: et jordingspunkt
  Terminal: en terminal
  ConnectivityNode: et koblingspunkt
  TopologicalNode: en topologisk node
  TopologicalIsland: en topologisk øy
  BoundaryPoint: et grensepunkt
  BusNameMarker: en nodenavnmarkør
  ReportingGroup: en rapporteringsgruppe

  # Switches
  Switch: en bryter
  Breaker: en effektbryter
  Disconnector: en skillebryter
  DisconnectingCircuitBreaker: en fraskillende effektbryter
  GroundDisconnector: {singular: en jordingsbryter, synonyms: [en jordingskniv]}
  LoadBreakSwitch: en lastbryter
  Fuse: en sikring
  Jumper: en lask
  Cut: en linjedeling

  # Transformers and tap changers
  PowerTransformer: {singular: en krafttransformator, synonyms: [en transformator, en trafo]}
  PowerTransformerEnd: {singular: en transformatorvikling, synonyms: [en trafovikling]}
  TransformerEnd: en vikling
  TapChanger: en trinnkobler
  RatioTapChanger: en spenningsregulerende trinnkobler
  PhaseTapChanger: en fasetrinnkobler
  PhaseTapChangerLinear: en lineær fasetrinnkobler
  PhaseTapChangerNonLinear: en ikke-lineær fasetrinnkobler
  PhaseTapChangerSymmetrical: en symmetrisk fasetrinnkobler
  PhaseTapChangerAsymmetrical: en asymmetrisk fasetrinnkobler
  PhaseTapChangerTabular: en tabellbasert fasetrinnkobler
  PhaseTapChangerTable: en fasetrinntabell
  RatioTapChangerTable: en spenningstrinntabell
  TapChangerTablePoint: et trinntabellpunkt
  PhaseTapChangerTablePoint: et fasetrinnpunkt
  RatioTapChangerTablePoint: et spenningstrinnpunkt

  # Generation and storage
  GeneratingUnit: en produksjonsenhet
  HydroGeneratingUnit: et vannkraftaggregat
  ThermalGeneratingUnit: et varmekraftaggregat
  NuclearGeneratingUnit: et kjernekraftaggregat
  WindGeneratingUnit: en vindkraftenhet
  SolarGeneratingUnit: en solkraftenhet
  HydroPowerPlant: {singular: et vannkraftverk, plural: vannkraftverk}
  WindPowerPlant: {singular: et vindkraftverk, plural: vindkraftverk}
  SolarPowerPlant: {singular: et solkraftverk, plural: solkraftverk}
  CAESPlant: et trykkluftlager
  CogenerationPlant: {singular: et kraftvarmeverk, plural: kraftvarmeverk}
  CombinedCyclePlant: {singular: et kombikraftverk, plural: kombikraftverk}
  HydroPump: en kraftverkspumpe
  FossilFuel: et fossilt brensel
  RotatingMachine: en roterende maskin
  SynchronousMachine: en synkronmaskin
  AsynchronousMachine: en asynkronmaskin
  PowerElectronicsConnection: en omformertilknytning
  PowerElectronicsUnit: en omformertilknyttet enhet
  PowerElectronicsWindUnit: en omformertilknyttet vindkraftenhet
  PhotoVoltaicUnit: et solcelleanlegg
  BatteryUnit: en batterienhet
  EnergySource: en energikilde
  EnergySchedulingType: en energiplantype

  # Loads and equivalents
  EnergyConsumer: en last
  ConformLoad: en konform last
  NonConformLoad: en ikke-konform last
  StationSupply: en stasjonsforsyning
  LoadGroup: en lastgruppe
  ConformLoadGroup: en konform lastgruppe
  NonConformLoadGroup: en ikke-konform lastgruppe
  LoadResponseCharacteristic: en lastkarakteristikk
  EnergyArea: et energiområde
  LoadArea: et lastområde
  SubLoadArea: et dellastområde
  EquivalentInjection: en ekvivalent innmating
  EquivalentBranch: en ekvivalent gren
  EquivalentShunt: en ekvivalent shunt
  EquivalentNetwork: en nettekvivalent
  ExternalNetworkInjection: en ekstern nettinnmating

  # Compensation, control and auxiliary equipment
  ShuntCompensator: en shuntkompensator
  LinearShuntCompensator: en lineær shuntkompensator
  NonlinearShuntCompensator: en ikke-lineær shuntkompensator
  NonlinearShuntCompensatorPoint: et kompensatortrinn
  SeriesCompensator: en seriekompensator
  StaticVarCompensator: et SVC-anlegg
  EarthFaultCompensator: en jordfeilkompensator
  PetersenCoil: {singular: en petersenspole, synonyms: [en slukkespole]}
  GroundingImpedance: en jordingsimpedans
  RegulatingControl: en regulator
  TapChangerControl: en trinnkoblerregulator
  AuxiliaryEquipment: en hjelpekomponent
  Sensor: en sensor
  CurrentTransformer: {singular: en strømtransformator, synonyms: [en strømtrafo]}
  PotentialTransformer: {singular: en spenningstransformator, synonyms: [en spenningstrafo]}
  PostLineSensor: en linjesensor
  FaultIndicator: en feilindikator
  SurgeArrester: en overspenningsavleder
  WaveTrap: en bærefrekvenssperre

  # DC
  ACDCConverter: en strømretter
  CsConverter: en nettkommutert strømretter
  VsConverter: en spenningskildeomformer
  DCConverterUnit: en strømretterenhet
  DCEquipmentContainer: en DC-utstyrscontainer
  DCConductingEquipment: en DC-komponent
  DCLine: en likestrømslinje
  DCLineSegment: et DC-linjesegment
  DCSwitch: en DC-bryter
  DCBreaker: en DC-effektbryter
  DCDisconnector: en DC-skillebryter
  DCBusbar: en DC-samleskinne
  DCChopper: en DC-chopper
  DCGround: et DC-jordingspunkt
  DCSeriesDevice: en DC-seriekomponent
  DCShunt: en DC-shunt
  DCNode: en DC-node
  DCTopologicalNode: en topologisk DC-node
  DCBaseTerminal: en DC-basisterminal
  DCTerminal: en DC-terminal
  ACDCConverterDCTerminal: en DC-strømretterterminal

  # Limits, curves and schedules
  OperationalLimit: en driftsgrense
  OperationalLimitSet: et grenseverdisett
  OperationalLimitType: en grensetype
  CurrentLimit: en strømgrense
  VoltageLimit: en spenningsgrense
  ActivePowerLimit: en MW-grense
  ApparentPowerLimit: en MVA-grense
  Curve: en kurve
  CurveData: et kurvepunkt
  LimitDependencyCurve: en grenseverdikurve
  AmbientTemperatureDependencyCurve: en temperaturavhengighetskurve
  ReactiveCapabilityCurve: et kapabilitetsdiagram
  VsCapabilityCurve: et omformerdiagram
  GrossToNetActivePowerCurve: en brutto-netto-kurve
  BasicIntervalSchedule: en intervallplan
  RegularIntervalSchedule: en regelmessig intervallplan
  SeasonDayTypeSchedule: en sesongplan
  ConformLoadSchedule: en konform lastplan
  NonConformLoadSchedule: en ikke-konform lastplan
  RegulationSchedule: en reguleringsplan
  SwitchSchedule: en koblingsplan
  TapSchedule: en trinnplan
  RegularTimePoint: et plantidspunkt
  CapacitySchedule: en kapasitetsplan
  CapacityTimePoint: et kapasitetstidspunkt
  Season: en sesong
  DayType: en dagtype

  # Power flow results
  SvVoltage: et spenningsresultat
  SvPowerFlow: et lastflytresultat
  SvInjection: et innmatingsresultat
  SvStatus: et statusresultat
  SvSwitch: et bryterresultat
  SvTapStep: et trinnresultat
  SvShuntCompensatorSections: et kompensatorresultat

  # Markets, areas and organisations
  BiddingZone: {singular: et budområde, synonyms: [et prisområde, et elspotområde]}
  BiddingZoneBorder: en budområdegrense
  SchedulingArea: et planområde
  ScheduleResource: en planressurs
  SynchronousArea: et synkronområde
  ControlArea: et kontrollområde
  ControlAreaGeneratingUnit: en kontrollområdeenhet
  TieFlow: et utvekslingspunkt
  Region: en koordineringsregion
  CapacityCalculationRegion: en kapasitetsberegningsregion
  PowerTransferCorridor: {singular: et overføringssnitt, synonyms: [et snitt]}
  OrdinaryPowerTransferCorridor: et ordinært overføringssnitt
  Circuit: en krets
  LineCircuit: en linjekrets
  CircuitShare: en kretsandel
  Organisation: en organisasjon
  OrganisationRole: en organisasjonsrolle
  AssetOrganisationRole: en anleggsrolle
  PowerSystemOrganisationRole: en kraftsystemrolle
  SystemOperationCoordinator: en driftskoordinator
  SystemOperator: en systemoperatør
  TransmissionSystemOperator: en transmisjonssystemoperatør
  DistributionSystemOperator: en distribusjonssystemoperatør
  SecurityCoordinator: en sikkerhetskoordinator
  CoordinatedCapacityCalculator: en koordinert kapasitetsberegner

  # Contingencies and remedial actions
  Contingency: et utfall
  OrdinaryContingency: et ordinært utfall
  ContingencyElement: et utfallselement
  ContingencyEquipment: en utfallskomponent
  RemedialActionScheme: et systemvern
  Stage: et systemverntrinn
  StageTrigger: en trinnutløser
  Gate: en logisk port
  FunctionInputVariable: en inngangsvariabel
  GateInputPin: en portinngang
  PinTerminal: en terminalinngang
  PinGate: en port-til-port-inngang
  PinEquipment: en komponentinngang
  PinEquipmentTripping: en utkoblingsinngang
  PinOperationalLimit: en grenseverdiinngang
  GridStateAlteration: et nettiltak
  GridStateAlterationCollection: en tiltakspakke
  TopologyAction: et koblingstiltak
  SetPointAction: et settpunkttiltak
  RotatingMachineAction: et maskintiltak
  LoadAction: et lasttiltak
  InServiceAction: et driftsstatustiltak
  RangeConstraint: en intervallbegrensning
  StaticPropertyRange: et statisk verdiområde

  # Measurements and metering
  Measurement: en måling
  Analog: en analog måling
  Discrete: en diskret måling
  MeasurementValue: en måleverdi
  AnalogValue: en analog måleverdi
  DiscreteValue: en diskret måleverdi
  MeasurementValueSource: en måleverdikilde
  RemoteUnit: en fjernkontrollenhet
  RemoteSource: et fjernmålepunkt
  CommunicationLink: et samband
  EndDevice: en endeenhet
  Meter: en måler
  UsagePoint: et målepunkt
  ReadingType: en avlesningstype
  ReadingQualityType: en avlesningskvalitet

  # Assets
  Asset: en anleggsdel
  AssetContainer: en anleggscontainer
  AssetOwner: en anleggseier
  Ownership: en eierpost
  Manufacturer: en produsent
  ProductAssetModel: en produktmodell
  AssetModelCatalogueItem: en katalogvare
  AssetInfo: et datablad
  SwitchInfo: et bryterdatablad
  BusbarSectionInfo: et samleskinnedatablad
  WireInfo: et lederdatablad
  CableInfo: et kabeldatablad
  OverheadWireInfo: et luftledningsdatablad
  PowerTransformerInfo: et transformatordatablad
  TransformerTankInfo: et transformatorkassedatablad
  TransformerEndInfo: et viklingsdatablad
  TapChangerInfo: et trinnkoblerdatablad
  ShuntCompensatorInfo: et kompensatordatablad

  # Model headers
  FullModel: en modell
  DifferenceModel: en differansemodell

  # Names, locations and diagrams
  Name: et alternativt navn
  NameType: en navnetype
  NameTypeAuthority: en navnemyndighet
  Location: en lokasjon
  ServiceLocation: et leveringssted
  WorkLocation: et arbeidssted
  PositionPoint: et posisjonspunkt
  CoordinateSystem: et koordinatsystem
  Diagram: et diagram
  DiagramConfiguration: et diagramoppsett
  DiagramObject: et diagramobjekt
  TextDiagramObject: et tekstobjekt
  DiagramObjectPoint: et diagrampunkt
  DiagramObjectStyle: en diagramobjektstil

  # Enumerations
  AssetModelUsageKind: en produktbrukstype
  ContingencyEquipmentStatusKind: en utfallsstatustype
  ControlAreaTypeKind: en kontrollområdetype
  CurveStyle: en kurveform
  DiagramKind: en diagramtype
  FuelType: en brenseltype
  GateLogicKind: en portlogikktype
  InUseStateKind: en bruksstatus
  LimitKind: en grenseart
  OperationalLimitDirectionKind: en grenseretning
  OrientationKind: en diagramretning
  PhaseCode: en fasekode
  PinTerminalKind: en terminalinngangstype
  RegulatingControlModeKind: en regulatormodus
  RelativeDirectionKind: en relativ retning
  RemedialActionSchemeKind: en systemverntype
  SynchronousMachineKind: en synkronmaskintype
  SynchronousMachineOperatingMode: en synkronmaskinmodus
  UnitMultiplier: et enhetsprefiks
  UnitSymbol: en måleenhet
  ValueOffsetKind: en forskyvningstype
  WindingConnection: en viklingskobling
  WireInsulationKind: en isolasjonstype

  # Distribution feeders
  IEC61970CIMVersion: en CIM-versjon
  LinearShuntCompensatorPhase: en kompensatorfase
  Recloser: en gjeninnkoblingsbryter
  SwitchPhase: en bryterfase
  PhotovoltaicUnit: et solcelleanlegg
  TransformerCoreAdmittance: en kjerneadmittans
  NoLoadTest: en tomgangsprøve
  PowerElectronicsConnectionPhase: en omformerfase
  TransformerMeshImpedance: en maskeimpedans
  TransformerTank: en transformatorkasse
  ShortCircuitTest: en kortslutningsprøve
  PerLengthPhaseImpedance: en faseimpedansmatrise
  TransformerTankEnd: en kassevikling
  EnergyConsumerPhase: en lastfase
  ACLineSegmentPhase: en faseleder
  PhaseImpedanceData: et impedanselement

properties:
  # Names and identifiers
  IdentifiedObject.name: et navn
  IdentifiedObject.aliasName: et alias
  IdentifiedObject.shortName: et kortnavn
  IdentifiedObject.description: en beskrivelse
  IdentifiedObject.mRID: {noun: en mRID, plural: mRID-er}
  IdentifiedObject.energyIdentCodeEic: en EIC-kode
  mridSignificantPart: {noun: en kort mRID, plural: mRID-er}
  Name.name: et navn
  Name.mRID: {noun: en mRID, plural: mRID-er}
  Name.IdentifiedObject: {forward: "til {}", backward: "har {}"}
  Name.NameType: {forward: "har {}", backward: "til {}"}
  NameType.name: et navn
  NameType.mRID: {noun: en mRID, plural: mRID-er}
  NameType.description: en beskrivelse
  NameType.NameTypeAuthority: {forward: "forvaltes av {}", backward: "forvalter {}"}
  NameTypeAuthority.name: et navn
  NameTypeAuthority.mRID: {noun: en mRID, plural: mRID-er}
  NameTypeAuthority.description: en beskrivelse

  # Containment, stated and inferred
  isPart: {forward: "er i {}", backward: "inneholder {}"}
  isPartTransitive: {forward: "er i {}", backward: "inneholder {}"}
  hasPart: {forward: "inneholder {}", backward: "er i {}"}
  hasPartTransitive: {forward: "inneholder {}", backward: "er i {}"}
  Equipment.EquipmentContainer: {forward: "er i {}", backward: "inneholder {}"}
  Bay.VoltageLevel: {forward: "er i {}", backward: "inneholder {}"}
  VoltageLevel.Substation: {forward: "er i {}", backward: "inneholder {}"}
  Substation.Region: {forward: "er i {}", backward: "inneholder {}"}
  Line.Region: {forward: "er i {}", backward: "inneholder {}"}
  SubGeographicalRegion.Region: {forward: "er i {}", backward: "inneholder {}"}
  ConnectivityNode.ConnectivityNodeContainer: {forward: "er i {}", backward: "inneholder {}"}
  TopologicalNode.ConnectivityNodeContainer: {forward: "er i {}", backward: "inneholder {}"}

  # Connectivity, stated and inferred
  connectedTo: {forward: "er direkte koblet til {}", backward: "er direkte koblet til {}"}
  connectedThroughPart: {forward: "er koblet til {}", backward: "er koblet til {}"}
  Terminal.Equipment: {forward: "tilhører {}", backward: "har {}"}
  Equipment.Terminals: {forward: "har {}", backward: "tilhører {}"}
  Terminal.ConductingEquipment: {forward: "tilhører {}", backward: "har {}"}
  AuxiliaryEquipment.Terminal: {forward: "er montert på {}", backward: "er utstyrt med {}"}
  Terminal.ConnectivityNode: {forward: "er koblet til {}", backward: "er koblet til {}"}
  Terminal.TopologicalNode: {forward: "er koblet til {}", backward: "er koblet til {}"}
  Terminal.phases: {noun: en fasekode, values: &phases {none: ingen}}
  ACDCTerminal.connected: {when_true: er tilkoblet, when_false: er frakoblet}
  ACDCTerminal.sequenceNumber: et løpenummer
  ACDCTerminal.BusNameMarker: {forward: "har {}", backward: "markerer {}"}
  BusNameMarker.ReportingGroup: {forward: "tilhører {}", backward: "omfatter {}"}
  BusNameMarker.priority: en prioritet
  ConnectivityNode.TopologicalNode: {forward: "tilhører {}", backward: "omfatter {}"}
  TopologicalNode.ReportingGroup: {forward: "tilhører {}", backward: "omfatter {}"}
  TopologicalIsland.TopologicalNodes: {forward: "inneholder {}", backward: "er i {}"}
  TopologicalIsland.AngleRefTopologicalNode: {forward: "henter referansevinkelen fra {}", backward: "gir referansevinkelen til {}"}
  BoundaryPoint.ConnectivityNode: {forward: "er ved {}", backward: "har {}"}
  BoundaryPoint.fromEndIsoCode: en landkode på fra-siden
  BoundaryPoint.fromEndName: et navn på fra-siden
  BoundaryPoint.fromEndNameTso: en systemoperatør på fra-siden
  BoundaryPoint.toEndIsoCode: en landkode på til-siden
  BoundaryPoint.toEndName: et navn på til-siden
  BoundaryPoint.toEndNameTso: en systemoperatør på til-siden
  BoundaryPoint.isDirectCurrent: {when_true: ligger på en likestrømsforbindelse, when_false: ligger på en vekselstrømsforbindelse}
  BoundaryPoint.isExcludedFromAreaInterchange: {when_true: er utelatt fra områdeutvekslingen, when_false: inngår i områdeutvekslingen}

  # Base values
  BaseVoltage.nominalVoltage: en nominell spenning
  BasePower.basePower: en verdi
  ConductingEquipment.BaseVoltage: {noun: en basisspenning, forward: "har {}", backward: "til {}"}
  VoltageLevel.BaseVoltage: {noun: en basisspenning, forward: "har {}", backward: "til {}"}
  TopologicalNode.BaseVoltage: {noun: en basisspenning, forward: "har {}", backward: "til {}"}
  TransformerEnd.BaseVoltage: {noun: en basisspenning, forward: "har {}", backward: "til {}"}
  VoltageLevel.highVoltageLimit: en øvre spenningsgrense
  VoltageLevel.lowVoltageLimit: en nedre spenningsgrense

  # Equipment and switches
  Equipment.aggregate: {when_true: er modellert aggregert, when_false: er ikke modellert aggregert}
  Equipment.inService: {when_true: er i drift, when_false: er ute av drift}
  Equipment.normallyInService: {when_true: er normalt i drift, when_false: er normalt ute av drift}
  Equipment.networkAnalysisEnabled: {when_true: er aktivert for nettanalyse, when_false: er deaktivert for nettanalyse}
  Switch.open: {when_true: er for øyeblikket åpen, when_false: er for øyeblikket lukket}
  Switch.normalOpen: {when_true: er normalt åpen, when_false: er normalt lukket}
  Switch.locked: {when_true: er låst, when_false: er ulåst}
  Switch.retained: {when_true: beholdes i node-gren-modellen, when_false: beholdes ikke i node-gren-modellen}
  Switch.ratedCurrent: en merkestrøm
  BusbarSection.ipMax: en tillatt støtstrøm

  # Lines
  Conductor.length: en lengde
  ACLineSegment.r: en resistans
  ACLineSegment.x: en reaktans
  ACLineSegment.bch: en shuntsusceptans
  ACLineSegment.gch: en shuntkonduktans
  ACLineSegment.r0: en nullsystemresistans
  PhaseImpedanceData.row: en rad
  PhaseImpedanceData.column: en kolonne
  ACLineSegment.x0: en nullsystemreaktans
  ACLineSegment.b0ch: en shuntsusceptans i nullsystemet
  ACLineSegment.g0ch: en shuntkonduktans i nullsystemet
  ACLineSegment.shortCircuitEndTemperature: en sluttemperatur ved kortslutning
  Clamp.ACLineSegment: {forward: "er på {}", backward: "har {}"}
  Clamp.lengthFromTerminal1: en avstand fra terminal 1
  Cut.ACLineSegment: {forward: "ligger på {}", backward: "har {}"}
  Cut.lengthFromTerminal1: en avstand fra terminal 1

  # Transformers
  PowerTransformer.isPartOfGeneratorUnit: {when_true: inngår i et aggregat, when_false: inngår ikke i et aggregat}
  PowerTransformerEnd.PowerTransformer: {forward: "tilhører {}", backward: "har {}"}
  PowerTransformerEnd.r: en resistans
  PowerTransformerEnd.x: en reaktans
  PowerTransformerEnd.r0: en nullsystemresistans
  PowerTransformerEnd.x0: en nullsystemreaktans
  PowerTransformerEnd.b: en magnetiseringssusceptans
  PowerTransformerEnd.g: en magnetiseringskonduktans
  PowerTransformerEnd.ratedS: en merkeytelse
  PowerTransformerEnd.ratedU: en merkespenning
  PowerTransformerEnd.phaseAngleClock: et klokketall
  PowerTransformerEnd.connectionKind: {noun: en viklingskobling, values: &connectionKind {D: trekant, "Y": stjerne, Z: sikksakk, Yn: stjerne med nøytralpunkt, Zn: sikksakk med nøytralpunkt, A: sparekobling, I: uavhengig}}
  TransformerEnd.Terminal: {forward: "er tilkoblet {}", backward: "er koblet til {}"}
  TransformerEnd.endNumber: et viklingsnummer
  TransformerEnd.grounded: {when_true: er jordet, when_false: er ujordet}

  # Tap changers
  TapChanger.TapChangerControl: {forward: "styres av {}", backward: "styrer {}"}
  TapChanger.controlEnabled: {when_true: har regulering aktivert, when_false: har regulering deaktivert}
  TapChanger.ltcFlag: {when_true: kan trinnes under last, when_false: kan ikke trinnes under last}
  TapChanger.step: en gjeldende trinnstilling
  TapChanger.highStep: et øvre grensetrinn
  TapChanger.lowStep: et nedre grensetrinn
  TapChanger.neutralStep: et nøytraltrinn
  TapChanger.normalStep: et normaltrinn
  TapChanger.neutralU: en nøytraltrinnspenning
  RatioTapChanger.TransformerEnd: {forward: "er på {}", backward: "har {}"}
  RatioTapChanger.RatioTapChangerTable: {forward: "bruker {}", backward: "brukes av {}"}
  RatioTapChanger.stepVoltageIncrement: en trinnspenning
  RatioTapChanger.tculControlMode: {noun: en reguleringsmodus, values: {volt: spenning, reactive: reaktiv effekt}}
  PhaseTapChanger.TransformerEnd: {forward: "er på {}", backward: "har {}"}
  PhaseTapChangerAsymmetrical.windingConnectionAngle: en koblingsvinkel
  PhaseTapChangerLinear.stepPhaseShiftIncrement: en fasedreining per trinn
  PhaseTapChangerLinear.xMax: en maksimal reaktans
  PhaseTapChangerLinear.xMin: en minimumsreaktans
  PhaseTapChangerNonLinear.voltageStepIncrement: en trinnspenning
  PhaseTapChangerNonLinear.xMax: en maksimal reaktans
  PhaseTapChangerNonLinear.xMin: en minimumsreaktans
  PhaseTapChangerTabular.PhaseTapChangerTable: {forward: "bruker {}", backward: "brukes av {}"}
  PhaseTapChangerTablePoint.PhaseTapChangerTable: {forward: "tilhører {}", backward: "har {}"}
  PhaseTapChangerTablePoint.angle: en fasedreining
  RatioTapChangerTablePoint.RatioTapChangerTable: {forward: "tilhører {}", backward: "har {}"}
  TapChangerTablePoint.step: et trinn
  TapChangerTablePoint.ratio: et omsetningsforhold
  TapChangerTablePoint.r: et resistansavvik
  TapChangerTablePoint.x: et reaktansavvik
  TapChangerTablePoint.b: et susceptansavvik
  TapChangerTablePoint.g: et konduktansavvik

  # Generating units and plants
  GeneratingUnit.maxOperatingP: en maksimal driftseffekt
  GeneratingUnit.minOperatingP: en minimumseffekt i drift
  GeneratingUnit.maxEconomicP: en økonomisk maksimaleffekt
  GeneratingUnit.minEconomicP: en økonomisk minimumseffekt
  GeneratingUnit.nominalP: en nominell effekt
  GeneratingUnit.initialP: en starteffekt
  GeneratingUnit.ratedGrossMaxP: en brutto maksimaleffekt
  GeneratingUnit.ratedGrossMinP: en brutto minimumseffekt
  GeneratingUnit.ratedNetMaxP: en netto maksimaleffekt
  GeneratingUnit.maximumAllowableSpinningReserve: en maksimal roterende reserve
  GeneratingUnit.highControlLimit: en øvre reguleringsgrense
  GeneratingUnit.lowControlLimit: en nedre reguleringsgrense
  GeneratingUnit.normalPF: en økonomisk deltakelsesfaktor
  GeneratingUnit.normalParticipationFactor: en normal deltakelsesfaktor
  GeneratingUnit.longPF: en langsiktig deltakelsesfaktor
  GeneratingUnit.shortPF: en kortsiktig deltakelsesfaktor
  GeneratingUnit.genControlSource: {noun: en styringskilde, values: {onAGC: med AGC, offAGC: uten AGC, plantControl: kraftverksstyring, unavailable: utilgjengelig}}
  GeneratingUnit.governorSCD: en statikk
  GeneratingUnit.startupCost: en startkostnad
  GeneratingUnit.startupTime: en oppstartstid
  GeneratingUnit.variableCost: en variabel kostnad
  GeneratingUnit.totalEfficiency: en totalvirkningsgrad
  GeneratingUnit.ScheduleResource: {forward: "tilhører {}", backward: "omfatter {}"}
  GrossToNetActivePowerCurve.GeneratingUnit: {forward: "til {}", backward: "har {}"}
  HydroGeneratingUnit.HydroPowerPlant: {forward: "tilhører {}", backward: "har {}"}
  HydroGeneratingUnit.dropHeight: en fallhøyde
  HydroGeneratingUnit.energyConversionCapability: {noun: en energiomformingsevne, values: {generator: generator, pumpAndGenerator: pumpe og generator}}
  HydroGeneratingUnit.turbineType: {noun: en turbintype, values: {francis: Francis, kaplan: Kaplan, pelton: Pelton}}
  HydroPowerPlant.hydroPlantStorageType: {noun: en magasintype, values: {runOfRiver: elvekraft, pumpedStorage: pumpekraft, storage: magasin}}
  HydroPump.HydroPowerPlant: {forward: "tilhører {}", backward: "har {}"}
  HydroPump.RotatingMachine: {forward: "drives av {}", backward: "driver {}"}
  ThermalGeneratingUnit.CAESPlant: {forward: "tilhører {}", backward: "har {}"}
  ThermalGeneratingUnit.CogenerationPlant: {forward: "tilhører {}", backward: "har {}"}
  ThermalGeneratingUnit.CombinedCyclePlant: {forward: "tilhører {}", backward: "har {}"}
  FossilFuel.ThermalGeneratingUnit: {forward: "forbrennes av {}", backward: "forbrenner {}"}
  FossilFuel.fossilFuelType: {noun: en brenseltype, values: {coal: kull, oil: olje, gas: gass, lignite: brunkull, hardCoal: steinkull, oilShale: oljeskifer, peat: torv, other: annet}}
  SolarGeneratingUnit.SolarPowerPlant: {forward: "tilhører {}", backward: "har {}"}
  WindGeneratingUnit.WindPowerPlant: {forward: "tilhører {}", backward: "har {}"}
  WindGeneratingUnit.windGenUnitType: {noun: en type, values: {offshore: til havs, onshore: på land}}

  # Machines and power electronics
  RotatingMachine.GeneratingUnit: {forward: "tilhører {}", backward: "har {}"}
  RotatingMachine.p: en aktiv effekt
  RotatingMachine.q: en reaktiv effekt
  RotatingMachine.ratedS: en merkeytelse
  RotatingMachine.ratedU: en merkespenning
  RotatingMachine.ratedPowerFactor: en merkeeffektfaktor
  SynchronousMachine.maxQ: en maksimal reaktiv effekt
  SynchronousMachine.minQ: en reaktiv minimumseffekt
  SynchronousMachine.maxU: en maksimalspenning
  SynchronousMachine.minU: en minimumsspenning
  SynchronousMachine.qPercent: en reaktiv reguleringsandel
  SynchronousMachine.r: en resistans
  SynchronousMachine.referencePriority: en referanseprioritet
  SynchronousMachine.operatingMode: {noun: en driftsmodus, values: &operatingMode {generator: generator, motor: motor, condenser: fasekompensator, generatorOrMotor: generator eller motor, generatorOrCondenser: generator eller fasekompensator}}
  SynchronousMachine.type: {noun: en maskintype, values: *operatingMode}
  SynchronousMachine.InitialReactiveCapabilityCurve: {forward: "har {}", backward: "til {}"}
  AsynchronousMachine.asynchronousMachineType: {noun: en maskintype, values: *operatingMode}
  AsynchronousMachine.nominalFrequency: en nominell frekvens
  AsynchronousMachine.nominalSpeed: et nominelt turtall
  PowerElectronicsConnection.PowerElectronicsUnit: {forward: "tilhører {}", backward: "har {}"}
  PowerElectronicsConnection.p: en aktiv effekt
  PowerElectronicsConnection.q: en reaktiv effekt
  PowerElectronicsConnectionPhase.p: en aktiv effekt
  PowerElectronicsConnectionPhase.q: en reaktiv effekt
  PowerElectronicsConnection.maxQ: en maksimal reaktiv effekt
  PowerElectronicsConnection.minQ: en reaktiv minimumseffekt
  PowerElectronicsConnection.ratedS: en merkeytelse
  PowerElectronicsConnection.ratedU: en merkespenning
  PowerElectronicsUnit.maxP: en maksimal aktiv effekt
  PowerElectronicsUnit.minP: en aktiv minimumseffekt
  BatteryUnit.batteryState: {noun: en ladestatus, values: {charging: lader, discharging: utlader, waiting: venter, full: fullt, empty: tomt}}
  BatteryUnit.ratedE: en lagringskapasitet
  BatteryUnit.storedE: en lagret energimengde
  EnergySource.EnergySchedulingType: {forward: "har {}", backward: "til {}"}
  EnergySource.activePower: en aktiv effekt
  EnergySource.reactivePower: en reaktiv effekt
  EnergySource.pMax: en maksimal aktiv effekt
  EnergySource.pMin: en aktiv minimumseffekt
  EnergySource.nominalVoltage: en nominell spenning
  EnergySource.voltageMagnitude: en spenning
  EnergySource.voltageAngle: en spenningsvinkel
  EnergySource.r: en resistans
  EnergySource.x: en reaktans
  EnergySource.r0: en nullsystemresistans
  EnergySource.x0: en nullsystemreaktans

  # Loads
  EnergyConsumer.p: en aktiv effekt
  EnergyConsumer.q: en reaktiv effekt
  EnergyConsumerPhase.p: en aktiv effekt
  EnergyConsumerPhase.q: en reaktiv effekt
  EnergyConsumer.pfixed: en fast aktiv effekt
  EnergyConsumer.qfixed: en fast reaktiv effekt
  EnergyConsumer.pfixedPct: en fast andel av aktiv effekt
  EnergyConsumer.qfixedPct: en fast andel av reaktiv effekt
  EnergyConsumer.LoadResponse: {forward: "har {}", backward: "til {}"}
  ConformLoad.LoadGroup: {forward: "er i {}", backward: "inneholder {}"}
  NonConformLoad.LoadGroup: {forward: "er i {}", backward: "inneholder {}"}
  LoadGroup.SubLoadArea: {forward: "er i {}", backward: "inneholder {}"}
  SubLoadArea.LoadArea: {forward: "er i {}", backward: "inneholder {}"}
  LoadResponseCharacteristic.exponentModel: {when_true: bruker eksponentmodellen, when_false: bruker ikke eksponentmodellen}
  LoadResponseCharacteristic.pConstantCurrent: {noun: en konstantstrømandel av aktiv last, plural: konstantstrømandeler}
  LoadResponseCharacteristic.pConstantImpedance: en konstantimpedansandel av aktiv last
  LoadResponseCharacteristic.pConstantPower: en konstanteffektandel av aktiv last
  LoadResponseCharacteristic.qConstantCurrent: {noun: en konstantstrømandel av reaktiv last, plural: konstantstrømandeler}
  LoadResponseCharacteristic.qConstantImpedance: en konstantimpedansandel av reaktiv last
  LoadResponseCharacteristic.qConstantPower: en konstanteffektandel av reaktiv last
  LoadResponseCharacteristic.pFrequencyExponent: en frekvenseksponent for aktiv effekt
  LoadResponseCharacteristic.pVoltageExponent: en spenningseksponent for aktiv effekt
  LoadResponseCharacteristic.qFrequencyExponent: en frekvenseksponent for reaktiv effekt
  LoadResponseCharacteristic.qVoltageExponent: en spenningseksponent for reaktiv effekt

  # Equivalents
  EquivalentEquipment.EquivalentNetwork: {forward: "tilhører {}", backward: "omfatter {}"}
  EquivalentInjection.p: en aktiv effekt
  EquivalentInjection.q: en reaktiv effekt
  EquivalentInjection.maxP: en maksimal aktiv effekt
  EquivalentInjection.minP: en aktiv minimumseffekt
  EquivalentInjection.maxQ: en maksimal reaktiv effekt
  EquivalentInjection.minQ: en reaktiv minimumseffekt
  EquivalentInjection.r: en resistans
  EquivalentInjection.x: en reaktans
  EquivalentInjection.r0: en nullsystemresistans
  EquivalentInjection.x0: en nullsystemreaktans
  EquivalentInjection.regulationCapability: {when_true: kan regulere spenningen, when_false: kan ikke regulere spenningen}
  EquivalentInjection.regulationStatus: {when_true: har regulering aktivert, when_false: har regulering deaktivert}
  EquivalentInjection.regulationTarget: et spenningssettpunkt
  EquivalentInjection.ReactiveCapabilityCurve: {forward: "har {}", backward: "til {}"}
  EquivalentBranch.r: en resistans
  EquivalentBranch.x: en reaktans
  EquivalentBranch.r21: en resistans i motsatt retning
  EquivalentBranch.x21: en reaktans i motsatt retning
  EquivalentShunt.b: en susceptans
  EquivalentShunt.g: en konduktans
  ExternalNetworkInjection.p: en aktiv effekt
  ExternalNetworkInjection.q: en reaktiv effekt
  ExternalNetworkInjection.maxP: en maksimal aktiv effekt
  ExternalNetworkInjection.minP: en aktiv minimumseffekt
  ExternalNetworkInjection.maxQ: en maksimal reaktiv effekt
  ExternalNetworkInjection.minQ: en reaktiv minimumseffekt
  ExternalNetworkInjection.governorSCD: en regulerstyrke
  ExternalNetworkInjection.referencePriority: en referanseprioritet

  # Compensators
  ShuntCompensator.aVRDelay: en reguleringsforsinkelse
  ShuntCompensator.nomU: en nominell spenning
  ShuntCompensator.sections: et antall innkoblede seksjoner
  ShuntCompensator.maximumSections: et maksimalt antall seksjoner
  ShuntCompensator.normalSections: et normalt antall seksjoner
  ShuntCompensator.grounded: {when_true: er jordet, when_false: er ujordet}
  ShuntCompensator.voltageSensitivity: en spenningsfølsomhet
  LinearShuntCompensator.bPerSection: en susceptans per seksjon
  LinearShuntCompensator.gPerSection: en konduktans per seksjon
  NonlinearShuntCompensatorPoint.NonlinearShuntCompensator: {forward: "tilhører {}", backward: "har {}"}
  NonlinearShuntCompensatorPoint.b: en susceptans
  NonlinearShuntCompensatorPoint.g: en konduktans
  NonlinearShuntCompensatorPoint.sectionNumber: et seksjonsnummer
  SeriesCompensator.r: en resistans
  SeriesCompensator.x: en reaktans
  SeriesCompensator.r0: en nullsystemresistans
  SeriesCompensator.x0: en nullsystemreaktans
  StaticVarCompensator.capacitiveRating: en kapasitiv merkereaktans
  StaticVarCompensator.inductiveRating: en induktiv merkereaktans
  StaticVarCompensator.q: en reaktiv effekt
  StaticVarCompensator.sVCControlMode: {noun: en reguleringsmodus, values: &mode {voltage: spenning, voltageMagnitude: spenning, current: strøm, currentFlow: strøm, activePower: aktiv effekt, reactivePower: reaktiv effekt, powerFactor: effektfaktor, energy: energi}}
  StaticVarCompensator.slope: en statikk
  StaticVarCompensator.voltageSetPoint: et spenningssettpunkt

  # Regulation
  RegulatingCondEq.RegulatingControl: {forward: "styres av {}", backward: "styrer {}"}
  RegulatingCondEq.controlEnabled: {when_true: har regulering aktivert, when_false: har regulering deaktivert}
  RegulatingControl.Terminal: {forward: "regulerer {}", backward: "reguleres av {}"}
  RegulatingControl.discrete: {when_true: regulerer trinnvis, when_false: regulerer trinnløst}
  RegulatingControl.enabled: {when_true: er aktivert, when_false: er deaktivert}
  RegulatingControl.mode: {noun: en reguleringsmodus, values: *mode}
  RegulatingControl.targetValue: et settpunkt
  RegulatingControl.targetDeadband: et dødbånd
  RegulatingControl.maxAllowedTargetValue: en øvre settpunktgrense
  RegulatingControl.minAllowedTargetValue: en nedre settpunktgrense
  RegulatingControl.targetValueUnitMultiplier: {noun: et enhetsprefiks for settpunktet, values: &targetValueUnitMultiplier {m: milli, k: kilo, M: mega, G: giga, none: ingen}}

  # Instrument transformers
  CurrentTransformer.accuracyClass: en nøyaktighetsklasse
  CurrentTransformer.accuracyLimit: en nøyaktighetsgrense
  CurrentTransformer.coreBurden: en kjernebyrde
  CurrentTransformer.ctClass: en strømtransformatorklasse
  CurrentTransformer.usage: et bruksområde
  PotentialTransformer.accuracyClass: en nøyaktighetsklasse
  PotentialTransformer.nominalRatio: et nominelt omsetningsforhold
  PotentialTransformer.ptClass: en spenningstransformatorklasse
  PotentialTransformer.type: {noun: en konstruksjonstype, values: {capacitiveCoupling: kapasitiv, inductive: induktiv}}

  # DC converters
  ACDCConverter.PccTerminal: {forward: "har tilknytningspunkt i {}", backward: "er tilknytningspunkt for {}"}
  ACDCConverter.baseS: en basisytelse
  ACDCConverter.p: en aktiv effekt
  ACDCConverter.q: en reaktiv effekt
  ACDCConverter.maxP: en maksimal aktiv effekt
  ACDCConverter.minP: en aktiv minimumseffekt
  ACDCConverter.targetPpcc: et settpunkt for aktiv effekt
  ACDCConverter.ratedUdc: en DC-merkespenning
  ACDCConverter.maxUdc: en maksimal likespenning
  ACDCConverter.minUdc: en DC-minimumsspenning
  ACDCConverter.targetUdc: et settpunkt for likespenning
  ACDCConverter.idleLoss: et tomgangstap
  ACDCConverter.resistiveLoss: en resistiv tapskoeffisient
  ACDCConverter.switchingLoss: en svitsjetapskoeffisient
  ACDCConverter.numberOfValves: et antall ventiler
  ACDCConverter.valveU0: en terskelspenning
  CsConverter.maxAlpha: en maksimal tennvinkel
  CsConverter.minAlpha: en minimumstennvinkel
  CsConverter.targetAlpha: et settpunkt for tennvinkel
  CsConverter.maxGamma: en maksimal slukkevinkel
  CsConverter.minGamma: en minimumsslukkevinkel
  CsConverter.targetGamma: et settpunkt for slukkevinkel
  CsConverter.ratedIdc: en DC-merkestrøm
  CsConverter.maxIdc: en maksimal likestrøm
  CsConverter.minIdc: en DC-minimumsstrøm
  CsConverter.targetIdc: et settpunkt for likestrøm
  CsConverter.operatingMode: {noun: en driftsmodus, values: {inverter: vekselretter, rectifier: likeretter}}
  CsConverter.pPccControl: {noun: en reguleringsmodus for aktiv effekt, values: {dcVoltage: likespenning, dcCurrent: likestrøm, activePower: aktiv effekt}}
  VsConverter.CapabilityCurve: {forward: "har {}", backward: "til {}"}
  VsConverter.droop: en statikk
  VsConverter.droopCompensation: en statikkompensering
  VsConverter.maxModulationIndex: en maksimal modulasjonsindeks
  VsConverter.pPccControl: {noun: en reguleringsmodus for aktiv effekt, values: {pPcc: aktiv effekt, udc: likespenning, pPccAndUdcDroop: aktiv effekt med spenningsstatikk, pPccAndUdcDroopWithCompensation: aktiv effekt med kompensert spenningsstatikk, pPccAndUdcDroopPilot: aktiv effekt med pilotstatikk, phasePcc: fasevinkel}}
  VsConverter.qPccControl: {noun: en reguleringsmodus for reaktiv effekt, values: {reactivePcc: reaktiv effekt, voltagePcc: spenning, powerFactorPcc: effektfaktor}}
  VsConverter.qShare: en reaktiv effektandel
  VsConverter.targetPWMfactor: et settpunkt for PWM-faktor
  VsConverter.targetPhasePcc: et settpunkt for fasevinkel
  VsConverter.targetPowerFactorPcc: et settpunkt for effektfaktor
  VsConverter.targetQpcc: et settpunkt for reaktiv effekt
  VsConverter.targetUpcc: et settpunkt for vekselspenning

  # DC networks
  ACDCConverterDCTerminal.DCConductingEquipment: {forward: "tilhører {}", backward: "har {}"}
  ACDCConverterDCTerminal.polarity: {noun: en polaritet, values: {positive: positiv, negative: negativ, middle: midtpunkt}}
  DCTerminal.DCConductingEquipment: {forward: "tilhører {}", backward: "har {}"}
  DCBaseTerminal.DCNode: {forward: "er koblet til {}", backward: "er koblet til {}"}
  DCBaseTerminal.DCTopologicalNode: {forward: "er koblet til {}", backward: "er koblet til {}"}
  DCNode.DCEquipmentContainer: {forward: "er i {}", backward: "inneholder {}"}
  DCNode.DCTopologicalNode: {forward: "tilhører {}", backward: "omfatter {}"}
  DCTopologicalNode.DCEquipmentContainer: {forward: "er i {}", backward: "inneholder {}"}
  DCConverterUnit.Substation: {forward: "er i {}", backward: "inneholder {}"}
  DCConverterUnit.operationMode: en driftsmodus
  DCLine.Region: {forward: "er i {}", backward: "inneholder {}"}
  DCConductingEquipment.ratedUdc: en DC-merkespenning
  DCLineSegment.length: en lengde
  DCLineSegment.resistance: en resistans
  DCLineSegment.inductance: en induktans
  DCLineSegment.capacitance: en kapasitans
  DCGround.r: en resistans
  DCGround.inductance: en induktans
  DCSeriesDevice.resistance: en resistans
  DCSeriesDevice.inductance: en induktans
  DCShunt.resistance: en resistans
  DCShunt.capacitance: en kapasitans

  # Operational limits
  OperationalLimit.OperationalLimitSet: {forward: "tilhører {}", backward: "omfatter {}"}
  OperationalLimit.OperationalLimitType: {forward: "har {}", backward: "til {}"}
  OperationalLimitSet.Terminal: {forward: "gjelder for {}", backward: "har {}"}
  OperationalLimitSet.Equipment: {forward: "gjelder for {}", backward: "har {}"}
  OperationalLimitSet.PowerTransferCorridor: {forward: "gjelder for {}", backward: "har {}"}
  OperationalLimitType.acceptableDuration: en tillatt varighet
  OperationalLimitType.direction: {noun: en retning, values: {absoluteValue: absoluttverdi, high: øvre grense, low: nedre grense}}
  OperationalLimitType.isInfiniteDuration: {when_true: har ubegrenset varighet, when_false: har begrenset varighet}
  OperationalLimitType.kind: {noun: en kategori, values: &kind {tc: utløsestrøm, tct: terskel for utløsestrøm, highVoltage: høy spenning, lowVoltage: lav spenning, stability: stabilitet}}
  OperationalLimitType.limitType: {noun: en grensekategori, values: *kind}
  CurrentLimit.value: en verdi
  CurrentLimit.normalValue: en normalverdi
  VoltageLimit.value: en verdi
  VoltageLimit.normalValue: en normalverdi
  ActivePowerLimit.value: en verdi
  ActivePowerLimit.normalValue: en normalverdi
  ApparentPowerLimit.value: en verdi
  ApparentPowerLimit.normalValue: en normalverdi

  # Curves
  Curve.curveStyle: {noun: en interpolasjonsmetode, values: {straightLineYValues: lineær, constantYValue: konstant}}
  Curve.xUnit: {noun: en enhet på x-aksen, values: &xUnit {VAr: var, VArh: varh, deg: grader, Deg: vinkelgrader, ohm: ohm, none: ingen}}
  Curve.y1Unit: {noun: en enhet på y1-aksen, values: *xUnit}
  Curve.y2Unit: {noun: en enhet på y2-aksen, values: *xUnit}
  CurveData.Curve: {forward: "ligger på {}", backward: "har {}"}
  CurveData.xValue: en x-verdi
  CurveData.y1Value: en y1-verdi
  CurveData.xvalue: en x-akseverdi
  CurveData.y1value: en y1-akseverdi
  CurveData.y2value: en y2-akseverdi

  # Schedules
  BasicIntervalSchedule.startTime: et starttidspunkt
  BasicIntervalSchedule.value1Unit: {noun: en enhet for første verdi, values: *xUnit}
  BasicIntervalSchedule.value2Unit: {noun: en enhet for andre verdi, values: *xUnit}
  RegularIntervalSchedule.endTime: et sluttidspunkt
  RegularIntervalSchedule.timeStep: et tidssteg
  RegularTimePoint.IntervalSchedule: {forward: "tilhører {}", backward: "har {}"}
  RegularTimePoint.sequenceNumber: et løpenummer
  RegularTimePoint.value1: en førsteverdi
  RegularTimePoint.value2: en andreverdi
  Season.startDate: en startdato
  Season.endDate: en sluttdato
  SeasonDayTypeSchedule.DayType: {forward: "gjelder for {}", backward: "dekkes av {}"}
  SeasonDayTypeSchedule.Season: {forward: "gjelder for {}", backward: "dekkes av {}"}
  ConformLoadSchedule.ConformLoadGroup: {forward: "gjelder for {}", backward: "har {}"}
  NonConformLoadSchedule.NonConformLoadGroup: {forward: "gjelder for {}", backward: "har {}"}
  RegulationSchedule.RegulatingControl: {forward: "gjelder for {}", backward: "har {}"}
  SwitchSchedule.Switch: {forward: "gjelder for {}", backward: "har {}"}
  TapSchedule.TapChanger: {forward: "gjelder for {}", backward: "har {}"}
  Feeder.CapacitySchedule: {noun: en kapasitetsplan, forward: "har {}", backward: "til {}"}
  CapacitySchedule.CapacityTimePoint: {noun: et kapasitetstidspunkt, forward: "har {}", backward: "tilhører {}"}
  CapacityTimePoint.atTime: et tidspunkt
  CapacityTimePoint.maxP: en maksimal aktiv effekt
  CapacityTimePoint.minP: en aktiv minimumseffekt
  CapacityTimePoint.maxQ: en maksimal reaktiv effekt
  CapacityTimePoint.minQ: en reaktiv minimumseffekt
  CapacityTimePoint.maxAllocatedP: en maksimal tildelt aktiv effekt
  CapacityTimePoint.minAllocatedP: en tildelt aktiv minimumseffekt
  CapacityTimePoint.maxAllocatedQ: en maksimal tildelt reaktiv effekt
  CapacityTimePoint.minAllocatedQ: en tildelt reaktiv minimumseffekt
  BaseTimeSeries.generatedAtTime: et opprettelsestidspunkt
  BaseTimeSeries.interpolationKind: {noun: en interpolasjonstype, values: {previous: forrige verdi, next: neste verdi, linear: lineær}}
  BaseTimeSeries.kind: {noun: en tidsserietype, values: {forecast: prognose, actual: faktisk, schedule: plan}}
  BaseTimeSeries.method: en metode
  BaseTimeSeries.percentile: en persentil

  # Power flow results
  SvVoltage.TopologicalNode: {noun: en topologisk node, forward: "til {}", backward: "har {}"}
  SvVoltage.v: en spenning
  SvVoltage.angle: en spenningsvinkel
  SvPowerFlow.Terminal: {forward: "er ved {}", backward: "har {}"}
  SvPowerFlow.p: en aktiv effekt
  SvPowerFlow.q: en reaktiv effekt
  SvInjection.TopologicalNode: {forward: "er ved {}", backward: "har {}"}
  SvInjection.pInjection: en aktiv effekt
  SvInjection.qInjection: en reaktiv effekt
  SvStatus.ConductingEquipment: {forward: "til {}", backward: "har {}"}
  SvStatus.inService: {when_true: viser at komponenten er i drift, when_false: viser at komponenten er ute av drift}
  SvSwitch.Switch: {forward: "til {}", backward: "har {}"}
  SvSwitch.open: {when_true: viser åpen stilling, when_false: viser lukket stilling}
  SvTapStep.TapChanger: {forward: "til {}", backward: "har {}"}
  SvTapStep.position: en trinnstilling
  SvShuntCompensatorSections.ShuntCompensator: {forward: "til {}", backward: "har {}"}
  SvShuntCompensatorSections.sections: et antall innkoblede seksjoner

  # Markets and areas
  BiddingZone.isTradeEnabled: {when_true: tillater handel, when_false: tillater ikke handel}
  BiddingZoneBorder.BiddingZoneOne: {noun: et budområde på side én, forward: "har {} på side én", backward: "ligger på side én av {}"}
  BiddingZoneBorder.BiddingZoneTwo: {noun: et budområde på side to, forward: "har {} på side to", backward: "ligger på side to av {}"}
  SchedulingArea.BiddingZone: {forward: "er i {}", backward: "inneholder {}"}
  SchedulingArea.ControlArea: {forward: "er i {}", backward: "inneholder {}"}
  SchedulingArea.SynchronousArea: {forward: "er i {}", backward: "inneholder {}"}
  SchedulingArea.participationFactor: en deltakelsesfaktor
  SchedulingArea.normalParticipationFactor: en normal deltakelsesfaktor
  SynchronousArea.nominalFrequency: en nominell frekvens
  ControlArea.EnergyArea: {forward: "brukes til prognoser for {}", backward: "prognoseres fra {}"}
  ControlArea.netInterchange: en nettoutveksling
  ControlArea.pTolerance: en utvekslingstoleranse
  ControlArea.type: {noun: en type, values: {Forecast: prognose, Interchange: utveksling}}
  ControlAreaGeneratingUnit.ControlArea: {forward: "tilhører {}", backward: "har {}"}
  ControlAreaGeneratingUnit.GeneratingUnit: {forward: "representerer {}", backward: "representeres av {}"}
  TieFlow.ControlArea: {forward: "tilhører {}", backward: "har {}"}
  TieFlow.Terminal: {forward: "er ved {}", backward: "har {}"}
  TieFlow.positiveFlowIn: {when_true: regner innflyt som positiv, when_false: regner utflyt som positiv}

  # Corridors
  PowerTransferCorridor.enabled: {when_true: er for øyeblikket aktivert, when_false: er for øyeblikket deaktivert}
  PowerTransferCorridor.normalEnabled: {when_true: er normalt aktivert, when_false: er normalt deaktivert}
  Circuit.IdentifyingTerminal: {forward: "identifiseres av {}", backward: "identifiserer {}"}
  Circuit.positiveFlowIn: {when_true: regner innflyt som positiv, when_false: regner utflyt som positiv}
  CircuitShare.Circuit: {forward: "til {}", backward: "har {}"}
  CircuitShare.PowerTransferCorridor: {forward: "bidrar til {}", backward: "omfatter {}"}
  CircuitShare.contributionFactor: en bidragsfaktor
  CircuitShare.normalContributionFactor: en normal bidragsfaktor

  # Contingencies
  Contingency.EquipmentOperator: {forward: "gjelder utstyr driftet av {}", backward: "drifter utstyret i {}"}
  Contingency.mustStudy: {when_true: må for øyeblikket analyseres, when_false: trenger for øyeblikket ikke analyseres}
  Contingency.normalMustStudy: {when_true: må normalt analyseres, when_false: trenger normalt ikke analyseres}
  Contingency.probability: en prognosert sannsynlighet
  Contingency.normalProbability: en normal sannsynlighet
  ContingencyElement.Contingency: {forward: "tilhører {}", backward: "omfatter {}"}
  ContingencyEquipment.Equipment: {forward: "berører {}", backward: "berøres av {}"}
  ContingencyEquipment.contingentStatus: {noun: en utfallsstatus, values: {outOfService: ute av drift, inService: i drift}}

  # Remedial action schemes
  RemedialActionScheme.armed: {when_true: er for øyeblikket armert, when_false: er for øyeblikket uarmert}
  RemedialActionScheme.normalArmed: {when_true: er normalt armert, when_false: er normalt uarmert}
  RemedialActionScheme.inService: {when_true: er i drift, when_false: er ute av drift}
  RemedialActionScheme.kind: en type
  Stage.RemedialActionScheme: {forward: "tilhører {}", backward: "har {}"}
  Stage.GridStateAlterationCollection: {forward: "aktiverer {}", backward: "aktiveres av {}"}
  Stage.priority: en prioritet
  StageTrigger.Stage: {forward: "starter {}", backward: "startes av {}"}
  StageTrigger.GateTrigger: {forward: "aktiveres av {}", backward: "aktiverer {}"}
  StageTrigger.armed: {when_true: er for øyeblikket armert, when_false: er for øyeblikket uarmert}
  StageTrigger.normalArmed: {when_true: er normalt armert, when_false: er normalt uarmert}
  StageTrigger.inService: {when_true: er i drift, when_false: er ute av drift}
  StageTrigger.priority: en prioritet
  Gate.kind: {noun: en logisk operasjon, values: {and: OG, or: ELLER, not: IKKE}}
  GateInputPin.Gate: {forward: "går til {}", backward: "får signal fra {}"}
  GateInputPin.logicKind: {noun: en sammenligningsoperator, values: {greaterThan: større enn, lessThan: mindre enn, lessThanOrEquals: mindre enn eller lik, greaterThanOrEquals: større enn eller lik, equals: lik}}
  GateInputPin.negate: {when_true: er invertert, when_false: er ikke invertert}
  GateInputPin.thresholdValue: en terskelverdi
  GateInputPin.thresholdPercentage: en prosentterskel
  PinGate.GateOutput: {forward: "leser utgangen fra {}", backward: "sender signal til {}"}
  PinTerminal.Terminal: {forward: "overvåker {}", backward: "overvåkes av {}"}
  PinTerminal.kind: {noun: en overvåket størrelse, values: *mode}
  PinEquipment.Equipment: {forward: "overvåker {}", backward: "overvåkes av {}"}
  PinEquipmentTripping.Equipment: {forward: "registrerer utkobling av {}", backward: "overvåkes av {}"}
  PinOperationalLimit.OperationalLimit: {forward: "overvåker {}", backward: "overvåkes av {}"}
  GridStateAlteration.GridStateAlterationCollection: {forward: "tilhører {}", backward: "omfatter {}"}
  GridStateAlteration.enabled: {when_true: er for øyeblikket aktivert, when_false: er for øyeblikket deaktivert}
  GridStateAlteration.normalEnabled: {when_true: er normalt aktivert, when_false: er normalt deaktivert}
  TopologyAction.Switch: {forward: "kobler {}", backward: "kobles av {}"}
  RotatingMachineAction.RotatingMachine: {forward: "justerer {}", backward: "justeres av {}"}
  LoadAction.EnergyConsumer: {forward: "justerer {}", backward: "justeres av {}"}
  InServiceAction.Equipment: {forward: "endrer driftsstatusen til {}", backward: "kobles inn eller ut av {}"}
  RangeConstraint.GridStateAlteration: {forward: "begrenser {}", backward: "begrenses av {}"}
  RangeConstraint.direction: {noun: en retning, values: {down: ned, up: opp, upAndDown: opp og ned}}
  RangeConstraint.value: en verdi
  RangeConstraint.normalValue: en normalverdi
  RangeConstraint.valueKind: {noun: en verditype, values: {incremental: inkrementell, absolute: absolutt}}
  GridStateAlteration.PropertyReference: en endret egenskap
  StaticPropertyRange.PropertyReference: en begrenset egenskap
  PinEquipment.PropertyReference: en overvåket egenskap

  # Measurements
  Measurement.PowerSystemResource: {forward: "er registrert for {}", backward: "har {}"}
  Measurement.Asset: {forward: "er tatt på {}", backward: "har {}"}
  Measurement.Terminal: {forward: "er tatt ved {}", backward: "har {}"}
  Measurement.ACDCTerminal: {forward: "er plassert ved {}", backward: "er målested for {}"}
  Measurement.isInCognite: {when_true: finnes i Cognite, when_false: finnes ikke i Cognite}
  Measurement.measurementType: en måletype
  Measurement.phases: {noun: en fasekode, values: *phases}
  Measurement.unitSymbol: {noun: en måleenhet, values: *xUnit}
  Measurement.unitMultiplier: {noun: et enhetsprefiks, values: *targetValueUnitMultiplier}
  Analog.maxValue: en maksimumsverdi
  Analog.minValue: en minimumsverdi
  Analog.normalValue: en normalverdi
  Analog.positiveFlowIn: {when_true: regner innflyt som positiv, when_false: regner utflyt som positiv}
  Discrete.maxValue: en maksimumsverdi
  Discrete.minValue: en minimumsverdi
  Discrete.normalValue: en normalverdi
  AnalogValue.Analog: {forward: "tilhører {}", backward: "har {}"}
  AnalogValue.value: en verdi
  DiscreteValue.Discrete: {forward: "tilhører {}", backward: "har {}"}
  DiscreteValue.value: en verdi
  MeasurementValue.MeasurementValueSource: {forward: "kommer fra {}", backward: "leverer {}"}
  MeasurementValue.sensorAccuracy: en sensornøyaktighet
  MeasurementValue.timeStamp: et tidsstempel
  CommunicationLink.RemoteUnits: {forward: "betjener {}", backward: "kommuniserer over {}"}
  RemotePoint.RemoteUnit: {forward: "tilhører {}", backward: "har {}"}
  RemoteUnit.remoteUnitType: en type
  RemoteSource.deadband: et dødbånd
  RemoteSource.scanInterval: et avlesningsintervall
  RemoteSource.sensorMaximum: en øvre sensorgrense
  RemoteSource.sensorMinimum: en nedre sensorgrense

  # Metering
  EndDevice.amrSystem: et fjernavlesningssystem
  EndDevice.installCode: en installasjonskode
  EndDevice.isPan: {when_true: tilhører et hjemmenettverk, when_false: tilhører ikke et hjemmenettverk}
  EndDevice.isSmartInverter: {when_true: fungerer som smart vekselretter, when_false: fungerer ikke som smart vekselretter}
  EndDevice.isVirtual: {when_true: er virtuell, when_false: er ikke virtuell}
  EndDevice.timeZoneOffset: en tidssoneforskjell
  UsagePoint.Equipments: {forward: "er tilknyttet nettet via {}", backward: "forsyner {}"}
  UsagePoint.amiBillingReady: {noun: en AMS-avregningsstatus, values: {enabled: aktivert, operable: driftsklar}}
  UsagePoint.checkBilling: {when_true: trenger avregningskontroll, when_false: trenger ikke avregningskontroll}
  UsagePoint.connectionCategory: en tilknytningskategori
  UsagePoint.connectionState: {noun: en tilkoblingsstatus, values: {connected: tilkoblet, physicallyDisconnected: fysisk frakoblet, logicallyDisconnected: logisk frakoblet}}
  UsagePoint.estimatedLoad: en estimert last
  UsagePoint.grounded: {when_true: er jordet, when_false: er ujordet}
  UsagePoint.isSdq: {when_true: fungerer som leveringspunkt, when_false: fungerer ikke som leveringspunkt}
  UsagePoint.isVirtual: {when_true: er virtuell, when_false: er ikke virtuell}
  UsagePoint.minimalUsageExpected: {when_true: forventes å ha minimalt forbruk, when_false: forventes ikke å ha minimalt forbruk}
  UsagePoint.nominalServiceVoltage: en nominell leveringsspenning
  UsagePoint.outageRegion: et avbruddsområde
  UsagePoint.phaseCode: {noun: en fasekode, values: *phases}
  UsagePoint.phaseCount: et antall faser
  UsagePoint.ratedCurrent: en merkestrøm
  UsagePoint.ratedPower: en merkeeffekt
  UsagePoint.readCycle: en avlesningssyklus
  UsagePoint.serviceDeliveryRemark: en leveringsmerknad
  UsagePoint.servicePriority: en forsyningsprioritet
  ReadingQualityType.category: en kategori
  ReadingQualityType.subCategory: en underkategori
  ReadingQualityType.systemId: et kildesystem
  ReadingType.accumulation: {noun: en akkumuleringstype, values: {deltaData: intervallverdi, indicating: momentanverdi, summation: summert}}
  ReadingType.aggregate: {noun: en aggregeringsmetode, values: {average: gjennomsnitt}}
  ReadingType.commodity: {noun: en energibærer, values: {electricitySecondaryMetered: sekundærmålt elektrisitet, electricityPrimaryMetered: primærmålt elektrisitet}}
  ReadingType.currency: {noun: en valuta, values: *xUnit}
  ReadingType.flowDirection: {noun: en flytretning, values: {forward: uttak, reverse: innmating}}
  ReadingType.measurementKind: {noun: en målestørrelse, values: *mode}
  ReadingType.measuringPeriod: {noun: en måleperiode, values: {tenMinute: 10 minutter, fifteenMinute: 15 minutter, sixtyMinute: 60 minutter}}
  ReadingType.multiplier: {noun: et enhetsprefiks, values: *targetValueUnitMultiplier}
  ReadingType.phases: en fasekode
  ReadingType.unit: {noun: en enhet, values: *xUnit}

  # Assets
  Asset.AssetContainer: {forward: "er i {}", backward: "inneholder {}"}
  Asset.AssetInfo: {forward: "har {}", backward: "tilhører {}"}
  Asset.PowerSystemResources: {forward: "tilhører {}", backward: "har {}"}
  Asset.PowerSystemResource: {forward: "er registrert for {}", backward: "er registrert som {}"}
  Asset.ProductAssetModel: {forward: "har {}", backward: "til {}"}
  Asset.baselineCondition: en utgangstilstand
  Asset.baselineLossOfLife: et levetidsforbruk ved start
  Asset.critical: {when_true: er kritisk, when_false: er ikke kritisk}
  Asset.inUseDate: en idriftsettelsesdato
  Asset.inUseState: {noun: en bruksstatus, values: {inUse: i bruk, readyForUse: klar til bruk, notReadyForUse: ikke klar til bruk}}
  Asset.kind: {noun: en anleggskategori, values: {breakerSF6DeadTankBreaker: SF6-bryter med jordet kapsling, breakerSF6LiveTankBreaker: SF6-bryter med spenningssatt kapsling, transformer: transformator, other: annet}}
  Asset.lifecycleState: {noun: en livssyklusstatus, values: {received: mottatt, installed: installert, retired: tatt ut av drift}}
  Asset.lotNumber: et partinummer
  Asset.position: en monteringsposisjon
  Asset.purchasePrice: en innkjøpspris
  Asset.serialNumber: et serienummer
  Asset.type: en type
  Asset.utcNumber: et UTC-nummer
  PowerSystemResource.AssetDatasheet: {forward: "har {}", backward: "tilhører {}"}
  Ownership.Asset: {forward: "gjelder {}", backward: "omfattes av {}"}
  Ownership.AssetOwner: {forward: "eies av {}", backward: "eier {}"}
  Ownership.share: en eierandel

  # Product models and organisations
  AssetInfo.ProductAssetModel: {forward: "tilhører {}", backward: "har {}"}
  ProductAssetModel.AssetInfo: {forward: "har {}", backward: "tilhører {}"}
  ProductAssetModel.Manufacturer: {noun: en produsent, forward: "er laget av {}", backward: "lager {}"}
  Manufacturer.ProductAssetModel: {forward: "tilbyr {}", backward: "tilbys av {}"}
  ProductAssetModel.AssetModelCatalogueItem: {forward: "er oppført som {}", backward: "gjelder {}"}
  ProductAssetModel.catalogueNumber: et katalognummer
  ProductAssetModel.drawingNumber: et tegningsnummer
  ProductAssetModel.instructionMnaual: en bruksanvisning
  ProductAssetModel.modelNumber: et modellnummer
  ProductAssetModel.modelVersion: en versjon
  ProductAssetModel.usageKind: {noun: et bruksområde, values: {transmission: transmisjon}}
  ProductAssetModel.weightTotal: en vekt
  AssetModelCatalogueItem.unitCost: en enhetskostnad
  OrganisationRole.Organisation: {noun: en organisasjon, forward: "har {}", backward: "opptrer som {}"}
  Organisation.streetAddress: en gateadresse
  Organisation.postalCode: et postnummer
  Organisation.city: en by
  Organisation.country: et land
  Organisation.eMail: en e-postadresse
  Organisation.phone: et telefonnummer

  # Datasheets
  SwitchInfo.breakingCapacity: en bryteevne
  SwitchInfo.ratedCurrent: en merkestrøm
  SwitchInfo.ratedVoltage: en merkespenning
  SwitchInfo.isSinglePhase: {when_true: beskriver en enpolet bryter, when_false: beskriver en flerpolet bryter}
  SwitchInfo.isUnganged: {when_true: angir polvis betjening, when_false: angir felles betjening av polene}
  ShuntCompensatorInfo.maxPowerLoss: et maksimalt effekttap
  ShuntCompensatorInfo.ratedCurrent: en merkestrøm
  ShuntCompensatorInfo.ratedReactivePower: en reaktiv merkeeffekt
  ShuntCompensatorInfo.ratedVoltage: en merkespenning
  TapChangerInfo.highStep: et øvre grensetrinn
  TapChangerInfo.lowStep: et nedre grensetrinn
  TapChangerInfo.neutralStep: et nøytraltrinn
  TapChangerInfo.neutralU: en nøytraltrinnspenning
  TapChangerInfo.ratedApparentPower: en merkeytelse
  TapChangerInfo.ratedCurrent: en merkestrøm
  TapChangerInfo.ratedVoltage: en merkespenning
  TapChangerInfo.stepVoltageIncrement: en trinnspenning
  TransformerTankInfo.PowerTransformerInfo: {forward: "tilhører {}", backward: "omfatter {}"}
  TransformerEndInfo.TransformerTankInfo: {noun: et transformatorkassedatablad, forward: "tilhører {}", backward: "omfatter {}"}
  TransformerEndInfo.connectionKind: {noun: en viklingskobling, values: *connectionKind}
  TransformerEndInfo.endNumber: et viklingsnummer
  TransformerEndInfo.phaseAngleClock: et klokketall
  TransformerEndInfo.r: en resistans
  TransformerEndInfo.ratedS: en merkeytelse
  TransformerEndInfo.emergencyS: en nødytelse
  TransformerEndInfo.shortTermS: en korttidsytelse
  TransformerMeshImpedance.r: en resistans
  TransformerMeshImpedance.x: en reaktans
  TransformerMeshImpedance.r0: en nullsystemresistans
  TransformerMeshImpedance.x0: en nullsystemreaktans
  TransformerCoreAdmittance.b: en susceptans
  TransformerCoreAdmittance.g: en konduktans
  TransformerCoreAdmittance.b0: en nullsystemsusceptans
  TransformerCoreAdmittance.g0: en nullsystemkonduktans
  TransformerEndInfo.ratedU: en merkespenning
  WireInfo.gmr: en geometrisk middelradius
  WireInfo.radius: en radius
  WireInfo.insulated: {when_true: beskriver en isolert leder, when_false: beskriver en blank leder}
  WireInfo.insulationMaterial: {noun: et isolasjonsmateriale, values: {treeRetardantCrosslinkedPolyethylene: vanntrehemmende PEX, crosslinkedPolyethylene: PEX, other: annet}}
  WireInfo.material: {noun: et ledermateriale, values: &material {aluminum: aluminium, copper: kobber, cooper: kobber, steel: stål, lead: bly}}
  WireInfo.nominalTemperature: en nominell temperatur
  WireInfo.ratedCurrent: en merkestrøm
  WireInfo.rAC25: en AC-resistans ved 25 °C
  WireInfo.rAC75: en AC-resistans ved 75 °C
  WireInfo.rDC20: en DC-resistans ved 20 °C
  CableInfo.constructionKind: {noun: en lederutførelse, values: {stranded: flertrådet, solid: massiv}}
  CableInfo.outerJacketKind: en kappetype
  CableInfo.shieldMaterial: {noun: et skjermmateriale, values: *material}

  # Locations
  Location.PowerSystemResources: {forward: "til {}", backward: "har {}"}
  Location.CoordinateSystem: {forward: "bruker {}", backward: "brukes av {}"}
  Location.mainAddress: en hovedadresse
  CoordinateSystem.crsUrn: {noun: en CRS-URN, plural: CRS-URN-er}
  PositionPoint.Location: {forward: "tilhører {}", backward: "har {}"}
  PositionPoint.sequenceNumber: et løpenummer
  PositionPoint.xPosition: en x-koordinat
  PositionPoint.yPosition: en y-koordinat
  PositionPoint.zPosition: en z-koordinat

  # Diagrams
  Diagram.orientation: {noun: en retning, values: {negative: negativ, positive: positiv}}
  Diagram.kind: en type
  Diagram.link: en lenke
  Diagram.PowerSystemResource: {forward: "viser {}", backward: "vises i {}"}
  DiagramKind.isClickable: {when_true: er klikkbar, when_false: er ikke klikkbar}
  DiagramObject.Diagram: {forward: "forekommer i {}", backward: "omfatter {}"}
  DiagramObject.DiagramObjectStyle: {forward: "bruker {}", backward: "brukes av {}"}
  DiagramObject.IdentifiedObject: {forward: "viser {}", backward: "vises av {}"}
  DiagramObject.rotation: en rotasjon
  DiagramObjectPoint.DiagramObject: {forward: "tilhører {}", backward: "har {}"}
  DiagramObjectPoint.sequenceNumber: et løpenummer
  DiagramObjectPoint.xPosition: en x-posisjon
  DiagramObjectPoint.yPosition: en y-posisjon
  TextDiagramObject.text: en tekst

  # Distribution feeders
  ACDCTerminal.OperationalLimitSet: {forward: "har {}", backward: "gjelder for {}"}
  ACLineSegment.PerLengthImpedance: {forward: "har {}", backward: "til {}"}
  ACLineSegmentPhase.ACLineSegment: {forward: "tilhører {}", backward: "har {}"}
  ACLineSegmentPhase.phase: en fase
  ACLineSegmentPhase.sequenceNumber: et løpenummer
  ConnectivityNode.OperationalLimitSet: {forward: "har {}", backward: "gjelder for {}"}
  EnergyConsumer.customerCount: et antall kunder
  EnergyConsumer.grounded: {when_true: er jordet, when_false: er ujordet}
  EnergyConsumer.phaseConnection: {noun: en fasekobling, values: *connectionKind}
  EnergyConsumerPhase.EnergyConsumer: {forward: "tilhører {}", backward: "har {}"}
  EnergyConsumerPhase.phase: en fase
  Feeder.NormalEnergizingSubstation: {forward: "mates normalt fra {}", backward: "mater normalt {}"}
  IEC61970CIMVersion.date: en dato
  IEC61970CIMVersion.version: et versjonsnummer
  LinearShuntCompensator.b0PerSection: en nullsystemsusceptans per seksjon
  LinearShuntCompensator.g0PerSection: en nullsystemkonduktans per seksjon
  LinearShuntCompensatorPhase.bPerSection: en susceptans per seksjon
  LinearShuntCompensatorPhase.gPerSection: en konduktans per seksjon
  NoLoadTest.EnergisedEnd: en matet vikling
  NoLoadTest.energisedEndVoltage: en prøvespenning
  NoLoadTest.excitingCurrent: en tomgangsstrøm
  NoLoadTest.excitingCurrentZero: en tomgangsstrøm i nullsystemet
  NoLoadTest.loss: et effekttap
  NoLoadTest.lossZero: et effekttap i nullsystemet
  PerLengthPhaseImpedance.conductorCount: et antall ledere
  PhaseImpedanceData.PhaseImpedance: {forward: "tilhører {}", backward: "har {}"}
  PowerElectronicsConnection.controlMode: {noun: en reguleringsmodus, values: {constantPowerFactor: konstant effektfaktor, constantReactivePower: konstant reaktiv effekt}}
  PowerElectronicsConnection.maxIFault: en maksimal feilstrøm
  PowerElectronicsConnectionPhase.PowerElectronicsConnection: {forward: "tilhører {}", backward: "har {}"}
  PowerElectronicsConnectionPhase.phase: en fase
  PowerSystemResource.Location: {forward: "har {}", backward: "til {}"}
  PowerTransformer.vectorGroup: en koblingsgruppe
  ProtectedSwitch.breakingCapacity: en bryteevne
  RegulatingControl.monitoredPhase: en overvåket fase
  ShortCircuitTest.EnergisedEnd: en matet vikling
  ShortCircuitTest.GroundedEnds: en kortsluttet vikling
  ShortCircuitTest.energisedEndStep: et trinn på matet side
  ShortCircuitTest.groundedEndStep: et trinn på kortsluttet side
  ShortCircuitTest.leakageImpedance: en lekkimpedans
  ShortCircuitTest.leakageImpedanceZero: en lekkimpedans i nullsystemet
  ShortCircuitTest.loss: et effekttap
  ShortCircuitTest.lossZero: et effekttap i nullsystemet
  ShuntCompensator.phaseConnection: {noun: en fasekobling, values: *connectionKind}
  ShuntCompensatorPhase.ShuntCompensator: {forward: "tilhører {}", backward: "har {}"}
  ShuntCompensatorPhase.maximumSections: et maksimalt antall seksjoner
  ShuntCompensatorPhase.normalSections: et normalt antall seksjoner
  ShuntCompensatorPhase.phase: en fase
  ShuntCompensatorPhase.sections: et antall innkoblede seksjoner
  SwitchPhase.Switch: {forward: "tilhører {}", backward: "har {}"}
  SwitchPhase.closed: {when_true: er lukket, when_false: er åpen}
  SwitchPhase.normalOpen: {when_true: er normalt åpen, when_false: er normalt lukket}
  SwitchPhase.phaseSide1: en fase på side 1
  SwitchPhase.phaseSide2: en fase på side 2
  TapChanger.ctRating: en merkestrøm for strømtransformatoren
  TapChanger.ctRatio: en strømomsetning
  TapChanger.initialDelay: en startforsinkelse
  TapChanger.ptRatio: en spenningsomsetning
  TapChanger.subsequentDelay: en forsinkelse mellom trinn
  TapChangerControl.lineDropCompensation: {when_true: bruker spenningsfallkompensering, when_false: bruker ikke spenningsfallkompensering}
  TapChangerControl.lineDropR: en kompenseringsresistans
  TapChangerControl.lineDropX: en kompenseringsreaktans
  TapChangerControl.maxLimitVoltage: en øvre spenningsgrense
  TapChangerControl.minLimitVoltage: en nedre spenningsgrense
  TapChangerControl.reverseLineDropR: en kompenseringsresistans i motsatt retning
  TapChangerControl.reverseLineDropX: en kompenseringsreaktans i motsatt retning
  TopologicalNode.TopologicalIsland: {forward: "er i {}", backward: "inneholder {}"}
  TransformerCoreAdmittance.TransformerEnd: {forward: "tilhører {}", backward: "har {}"}
  TransformerEnd.rground: en jordingsresistans
  TransformerEnd.xground: en jordingsreaktans
  TransformerEndInfo.insulationU: et isolasjonsnivå
  TransformerMeshImpedance.FromTransformerEnd: {forward: "går fra {}"}
  TransformerMeshImpedance.ToTransformerEnd: {forward: "går til {}"}
  TransformerTank.PowerTransformer: {forward: "tilhører {}", backward: "har {}"}
  TransformerTank.TransformerTankInfo: {forward: "har {}", backward: "tilhører {}"}
  TransformerTankEnd.TransformerTank: {forward: "tilhører {}", backward: "har {}"}
  TransformerTankEnd.orderedPhases: en faserekkefølge
  TransformerTest.basePower: en basiseffekt
  TransformerTest.temperature: en temperatur

paths:
  - {steps: [ConductingEquipment.BaseVoltage, BaseVoltage.nominalVoltage], noun: en nominell spenning}
  - {steps: [VoltageLevel.BaseVoltage, BaseVoltage.nominalVoltage], noun: en nominell spenning}
  - {steps: [TopologicalNode.BaseVoltage, BaseVoltage.nominalVoltage], noun: en nominell spenning}
  - {steps: [isPartTransitive, VoltageLevel.BaseVoltage], noun: en basisspenning, forward: "har {}", backward: "til {}"}
  - {steps: [^Equipment.EquipmentContainer, ConductingEquipment.BaseVoltage], start: Line, noun: en basisspenning, forward: "har {}", backward: "til {}"}
  - {steps: [^RotatingMachine.GeneratingUnit, isPartTransitive, VoltageLevel.BaseVoltage], start: GeneratingUnit, noun: en basisspenning, forward: "har {}", backward: "til {}"}
  - {steps: [^VoltageLevel.Substation, VoltageLevel.BaseVoltage], start: Substation, noun: en basisspenning, forward: "har {}", backward: "til {}"}
  - {steps: [connectedTo, isPartTransitive], start: ACLineSegment, forward: "er koblet til {}", backward: "er koblet til {}"}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.v], noun: en beregnet spenning}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.angle], noun: en spenningsvinkel}
  - {steps: [RatioTapChanger.TransformerEnd, PowerTransformerEnd.PowerTransformer], forward: "er på {}", backward: "har {}"}
  - {steps: [^SvTapStep.TapChanger, SvTapStep.position], noun: en beregnet trinnstilling}
  - {steps: [^SvShuntCompensatorSections.ShuntCompensator, SvShuntCompensatorSections.sections], noun: et beregnet antall seksjoner}
  - {steps: [^SvStatus.ConductingEquipment, SvStatus.inService], when_true: er i drift i lastflytløsningen, when_false: er ute av drift i lastflytløsningen}
  - {steps: [^SvSwitch.Switch, SvSwitch.open], when_true: ligger ute i lastflytløsningen, when_false: ligger inne i lastflytløsningen}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.p], noun: en aktiv effektflyt}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.q], noun: en reaktiv effektflyt}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.Equipment], forward: "berører {}", backward: "berøres av {}"}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.contingentStatus], noun: en utfallsstatus}
  - {steps: [PowerTransformerEnd.PowerTransformer, Equipment.EquipmentContainer], forward: "er i {}", backward: "inneholder {}"}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantCurrent], noun: en konstantstrømandel av aktiv last, plural: konstantstrømandeler}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantImpedance], noun: en konstantimpedansandel av aktiv last}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantPower], noun: en konstanteffektandel av aktiv last}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantCurrent], noun: en konstantstrømandel av reaktiv last, plural: konstantstrømandeler}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantImpedance], noun: en konstantimpedansandel av reaktiv last}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantPower], noun: en konstanteffektandel av reaktiv last}
