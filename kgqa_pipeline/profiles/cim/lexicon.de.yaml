# German for power-grid CIM graphs. These words are model-written, and no engineer who speaks German has checked them.
# Keys are those of lexicon.yaml, which also says what each term is. docs/languages.md has the form.
language: de

classes:
  # Modelling superclasses
  IdentifiedObject: das identifizierte Objekt
  PowerSystemResource: die Netzressource
  EquipmentOrContainer: das Netzelement
  ConnectivityNodeContainer: der Knotencontainer
  EquipmentContainer: der Betriebsmittelcontainer
  RegulatingCondEq: das regelnde Betriebsmittel
  EquivalentEquipment: das Ersatzelement
  ACDCTerminal: der AC/DC-Anschluss
  EnergyConnection: der Energieanschluss
  Conductor: der Leiter
  Connector: der Verbinder
  ProtectedSwitch: der Schutzschalter
  IOPoint: der E/A-Punkt

  # Regions and containers
  GeographicalRegion: die geografische Region
  SubGeographicalRegion: die Teilregion
  Substation: {singular: das Umspannwerk, synonyms: [das Unterwerk]}
  VoltageLevel: die Spannungsebene
  Bay: {singular: das Schaltfeld, synonyms: [das Feld]}
  Line: die Leitung
  Feeder: der Abgang
  BaseVoltage: die Basisspannung
  BasePower: die Basisleistung

  # Equipment and topology
  Equipment: das Betriebsmittel
  ConductingEquipment: das stromführende Betriebsmittel
  ACLineSegment: der AC-Leitungsabschnitt
  BusbarSection: der Sammelschienenabschnitt
  Junction: die Verbindungsstelle
  Clamp: die Abzweigklemme
  Ground: der Erdungspunkt
  Terminal: der Anschluss
  ConnectivityNode: der Verbindungsknoten
  TopologicalNode: der topologische Knoten
  TopologicalIsland: die Netzinsel
  BoundaryPoint: der Grenzknoten
  BusNameMarker: die Knotennamensmarke
  ReportingGroup: die Berichtsgruppe

  # Switches
  Switch: der Schalter
  Breaker: der Leistungsschalter
  Disconnector: {singular: der Trennschalter, synonyms: [der Trenner]}
  DisconnectingCircuitBreaker: der Trennleistungsschalter
  GroundDisconnector: {singular: der Erdungsschalter, synonyms: [der Erder]}
  LoadBreakSwitch: der Lasttrennschalter
  Fuse: die Sicherung
  Jumper: die Strombrücke
  Cut: die Leitungstrennstelle

  # Transformers and tap changers
  PowerTransformer: {singular: der Leistungstransformator, synonyms: [der Transformator, der Trafo]}
  PowerTransformerEnd: {singular: die Transformatorwicklung, synonyms: [die Trafowicklung]}
  TransformerEnd: die Wicklung
  TapChanger: der Stufenschalter
  RatioTapChanger: der Längsregler
  PhaseTapChanger: der Phasenschieber
  PhaseTapChangerLinear: der lineare Phasenschieber
  PhaseTapChangerNonLinear: der nichtlineare Phasenschieber
  PhaseTapChangerSymmetrical: der symmetrische Phasenschieber
  PhaseTapChangerAsymmetrical: der asymmetrische Phasenschieber
  PhaseTapChangerTabular: der tabellarische Phasenschieber
  PhaseTapChangerTable: die Phasenschiebertabelle
  RatioTapChangerTable: die Längsreglertabelle
  TapChangerTablePoint: der Stufentabellenpunkt
  PhaseTapChangerTablePoint: der Phasenschieber-Tabellenpunkt
  RatioTapChangerTablePoint: der Längsregler-Tabellenpunkt

  # Generation and storage
  GeneratingUnit: die Erzeugungseinheit
  HydroGeneratingUnit: die Wasserkrafteinheit
  ThermalGeneratingUnit: die thermische Erzeugungseinheit
  NuclearGeneratingUnit: der Kernkraftwerksblock
  WindGeneratingUnit: {singular: die Windenergieanlage, synonyms: [die Windkraftanlage]}
  SolarGeneratingUnit: die Solaranlage
  HydroPowerPlant: das Wasserkraftwerk
  WindPowerPlant: der Windpark
  SolarPowerPlant: der Solarpark
  CAESPlant: das Druckluftspeicherkraftwerk
  CogenerationPlant: das Heizkraftwerk
  CombinedCyclePlant: das GuD-Kraftwerk
  HydroPump: die Speicherpumpe
  FossilFuel: der fossile Brennstoff
  RotatingMachine: die rotierende Maschine
  SynchronousMachine: die Synchronmaschine
  AsynchronousMachine: die Asynchronmaschine
  PowerElectronicsConnection: der Umrichteranschluss
  PowerElectronicsUnit: die Umrichteranlage
  PowerElectronicsWindUnit: die umrichtergekoppelte Windenergieanlage
  PhotoVoltaicUnit: {singular: die Photovoltaikanlage, synonyms: [die PV-Anlage]}
  BatteryUnit: der Batteriespeicher
  EnergySource: die Energiequelle
  EnergySchedulingType: der Energiefahrplantyp

  # Loads and equivalents
  EnergyConsumer: die Last
  ConformLoad: die konforme Last
  NonConformLoad: die nichtkonforme Last
  StationSupply: die Eigenbedarfsversorgung
  LoadGroup: die Lastgruppe
  ConformLoadGroup: die konforme Lastgruppe
  NonConformLoadGroup: die nichtkonforme Lastgruppe
  LoadResponseCharacteristic: die Lastcharakteristik
  EnergyArea: das Energiegebiet
  LoadArea: das Lastgebiet
  SubLoadArea: das Lastteilgebiet
  EquivalentInjection: die Ersatzeinspeisung
  EquivalentBranch: der Ersatzzweig
  EquivalentShunt: der Ersatzquerzweig
  EquivalentNetwork: das Ersatznetz
  ExternalNetworkInjection: die externe Netzeinspeisung

  # Compensation, control and auxiliary equipment
  ShuntCompensator: der Querkompensator
  LinearShuntCompensator: der lineare Querkompensator
  NonlinearShuntCompensator: der nichtlineare Querkompensator
  NonlinearShuntCompensatorPoint: die Kompensatorstufe
  SeriesCompensator: der Reihenkompensator
  StaticVarCompensator: der statische Blindleistungskompensator
  EarthFaultCompensator: der Erdschlusskompensator
  PetersenCoil: {singular: die Petersenspule, synonyms: [die Erdschlusslöschspule]}
  GroundingImpedance: die Erdungsimpedanz
  RegulatingControl: der Regler
  TapChangerControl: der Stufenschalterregler
  AuxiliaryEquipment: die Hilfseinrichtung
  Sensor: der Sensor
  CurrentTransformer: der Stromwandler
  PotentialTransformer: der Spannungswandler
  PostLineSensor: der Leitungssensor
  FaultIndicator: {singular: der Fehleranzeiger, plural: Fehleranzeiger}
  SurgeArrester: der Überspannungsableiter
  WaveTrap: die TFH-Sperre

  # DC
  ACDCConverter: der Stromrichter
  CsConverter: der netzgeführte Stromrichter
  VsConverter: der selbstgeführte Stromrichter
  DCConverterUnit: die Stromrichtereinheit
  DCEquipmentContainer: der DC-Betriebsmittelcontainer
  DCConductingEquipment: das DC-Betriebsmittel
  DCLine: die Gleichstromleitung
  DCLineSegment: der DC-Leitungsabschnitt
  DCSwitch: der DC-Schalter
  DCBreaker: der DC-Leistungsschalter
  DCDisconnector: der DC-Trennschalter
  DCBusbar: die DC-Sammelschiene
  DCChopper: der Gleichstromsteller
  DCGround: der DC-Erdungspunkt
  DCSeriesDevice: das DC-Längselement
  DCShunt: das DC-Querelement
  DCNode: der DC-Knoten
  DCTopologicalNode: der topologische DC-Knoten
  DCBaseTerminal: der DC-Basisanschluss
  DCTerminal: der DC-Anschluss
  ACDCConverterDCTerminal: der DC-Stromrichteranschluss

  # Limits, curves and schedules
  OperationalLimit: der Betriebsgrenzwert
  OperationalLimitSet: der Grenzwertsatz
  OperationalLimitType: der Grenzwerttyp
  CurrentLimit: der Stromgrenzwert
  VoltageLimit: der Spannungsgrenzwert
  ActivePowerLimit: der Wirkleistungsgrenzwert
  ApparentPowerLimit: der Scheinleistungsgrenzwert
  Curve: die Kennlinie
  CurveData: der Kennlinienpunkt
  LimitDependencyCurve: die Grenzwertkennlinie
  AmbientTemperatureDependencyCurve: die Umgebungstemperaturkennlinie
  ReactiveCapabilityCurve: die Blindleistungskennlinie
  VsCapabilityCurve: die Stromrichterkennlinie
  GrossToNetActivePowerCurve: die Brutto-Netto-Kennlinie
  BasicIntervalSchedule: der Intervallfahrplan
  RegularIntervalSchedule: der regelmäßige Intervallfahrplan
  SeasonDayTypeSchedule: der saisonale Fahrplan
  ConformLoadSchedule: der konforme Lastfahrplan
  NonConformLoadSchedule: der nichtkonforme Lastfahrplan
  RegulationSchedule: der Sollwertfahrplan
  SwitchSchedule: der Schaltfahrplan
  TapSchedule: der Stufenfahrplan
  RegularTimePoint: der Fahrplanzeitpunkt
  CapacitySchedule: der Kapazitätsfahrplan
  CapacityTimePoint: der Kapazitätszeitpunkt
  Season: die Jahreszeit
  DayType: der Tagestyp

  # Power flow results
  SvVoltage: das Spannungsergebnis
  SvPowerFlow: das Lastflussergebnis
  SvInjection: das Einspeiseergebnis
  SvStatus: das Statusergebnis
  SvSwitch: das Schaltzustandsergebnis
  SvTapStep: das Stufenergebnis
  SvShuntCompensatorSections: das Kompensatorergebnis

  # Markets, areas and organisations
  BiddingZone: {singular: die Gebotszone, synonyms: [die Preiszone]}
  BiddingZoneBorder: die Gebotszonengrenze
  SchedulingArea: das Fahrplangebiet
  ScheduleResource: die Fahrplanressource
  SynchronousArea: das Synchrongebiet
  ControlArea: die Regelzone
  ControlAreaGeneratingUnit: die Regelzoneneinheit
  TieFlow: die Kuppelstelle
  Region: die Koordinierungsregion
  CapacityCalculationRegion: die Kapazitätsberechnungsregion
  PowerTransferCorridor: der Übertragungskorridor
  OrdinaryPowerTransferCorridor: der gewöhnliche Übertragungskorridor
  Circuit: der Stromkreis
  LineCircuit: der Leitungsstromkreis
  CircuitShare: der Stromkreisanteil
  Organisation: die Organisation
  OrganisationRole: die Organisationsrolle
  AssetOrganisationRole: die Anlagenrolle
  PowerSystemOrganisationRole: die Netzrolle
  SystemOperationCoordinator: der Netzbetriebskoordinator
  SystemOperator: der Netzbetreiber
  TransmissionSystemOperator: der Übertragungsnetzbetreiber
  DistributionSystemOperator: der Verteilnetzbetreiber
  SecurityCoordinator: der Sicherheitskoordinator
  CoordinatedCapacityCalculator: der koordinierte Kapazitätsberechner

  # Contingencies and remedial actions
  Contingency: die Ausfallvariante
  OrdinaryContingency: die gewöhnliche Ausfallvariante
  ContingencyElement: das Ausfallelement
  ContingencyEquipment: der Ausfalleintrag
  RemedialActionScheme: die Schutzautomatik
  Stage: die Automatikstufe
  StageTrigger: der Stufenauslöser
  Gate: das Logikgatter
  FunctionInputVariable: die Eingangsgröße
  GateInputPin: der Gattereingang
  PinTerminal: der Messeingang
  PinGate: der Logikeingang
  PinEquipment: der Betriebsmitteleingang
  PinEquipmentTripping: der Auslöseeingang
  PinOperationalLimit: der Grenzwerteingang
  GridStateAlteration: die Netzmaßnahme
  GridStateAlterationCollection: das Maßnahmenpaket
  TopologyAction: die Schaltmaßnahme
  SetPointAction: die Sollwertmaßnahme
  RotatingMachineAction: die Maßnahme an einer Maschine
  LoadAction: die Lastmaßnahme
  InServiceAction: die Betriebszustandsmaßnahme
  RangeConstraint: die Bereichsgrenze
  StaticPropertyRange: der statische Wertebereich

  # Measurements and metering
  Measurement: die Messung
  Analog: die Analogmessung
  Discrete: die diskrete Messung
  MeasurementValue: der Messwert
  AnalogValue: der Analogwert
  DiscreteValue: der diskrete Messwert
  MeasurementValueSource: die Messwertquelle
  RemoteUnit: die Fernwirkeinheit
  RemoteSource: der Fernwirkdatenpunkt
  CommunicationLink: die Kommunikationsverbindung
  EndDevice: das Endgerät
  Meter: der Zähler
  UsagePoint: der Zählpunkt
  ReadingType: der Ablesetyp
  ReadingQualityType: die Ablesequalität

  # Assets
  Asset: {singular: das Asset, plural: Assets}
  AssetContainer: der Anlagencontainer
  AssetOwner: der Anlageneigentümer
  Ownership: die Beteiligung
  Manufacturer: der Hersteller
  ProductAssetModel: das Produktmodell
  AssetModelCatalogueItem: der Katalogartikel
  AssetInfo: das Datenblatt
  SwitchInfo: das Schalterdatenblatt
  BusbarSectionInfo: das Sammelschienendatenblatt
  WireInfo: das Leiterdatenblatt
  CableInfo: das Kabeldatenblatt
  OverheadWireInfo: das Freileitungsdatenblatt
  PowerTransformerInfo: das Transformatordatenblatt
  TransformerTankInfo: das Kesseldatenblatt
  TransformerEndInfo: das Wicklungsdatenblatt
  TapChangerInfo: das Stufenschalterdatenblatt
  ShuntCompensatorInfo: das Kompensatordatenblatt

  # Model headers
  FullModel: das Modell
  DifferenceModel: das Differenzmodell

  # Names, locations and diagrams
  Name: der alternative Name
  NameType: der Namenstyp
  NameTypeAuthority: die Namensvergabestelle
  Location: der Standort
  ServiceLocation: der Lieferort
  WorkLocation: der Einsatzort
  PositionPoint: der Positionspunkt
  CoordinateSystem: das Koordinatensystem
  Diagram: das Netzbild
  DiagramConfiguration: die Netzbildkonfiguration
  DiagramObject: das Bildobjekt
  TextDiagramObject: das Textobjekt
  DiagramObjectPoint: der Bildobjektpunkt
  DiagramObjectStyle: der Darstellungsstil

  # Enumerations
  AssetModelUsageKind: die Produktverwendungsart
  ContingencyEquipmentStatusKind: die Ausfallstatusart
  ControlAreaTypeKind: der Regelzonentyp
  CurveStyle: die Kennlinienart
  DiagramKind: die Netzbildart
  FuelType: die Brennstoffart
  GateLogicKind: die Gatterlogikart
  InUseStateKind: der Nutzungsstatus
  LimitKind: die Grenzwertart
  OperationalLimitDirectionKind: die Grenzwertrichtung
  OrientationKind: die Netzbildausrichtung
  PhaseCode: der Phasencode
  PinTerminalKind: die Messeingangsart
  RegulatingControlModeKind: die Reglerbetriebsart
  RelativeDirectionKind: die relative Richtung
  RemedialActionSchemeKind: die Automatikart
  SynchronousMachineKind: der Synchronmaschinentyp
  SynchronousMachineOperatingMode: die Synchronmaschinenbetriebsart
  UnitMultiplier: das Einheitenpräfix
  UnitSymbol: die Maßeinheit
  ValueOffsetKind: die Versatzart
  WindingConnection: die Schaltungsart
  WireInsulationKind: die Isolierungsart

  # Distribution feeders
  IEC61970CIMVersion: die CIM-Version
  LinearShuntCompensatorPhase: die Kompensatorphase
  Recloser: der Recloser
  SwitchPhase: die Schalterphase
  PhotovoltaicUnit: die Photovoltaikanlage
  TransformerCoreAdmittance: die Kernadmittanz
  NoLoadTest: der Leerlaufversuch
  PowerElectronicsConnectionPhase: die Umrichterphase
  TransformerMeshImpedance: die Maschenimpedanz
  TransformerTank: der Transformatorkessel
  ShortCircuitTest: der Kurzschlussversuch
  PerLengthPhaseImpedance: der Phasenimpedanzbelag
  TransformerTankEnd: die Kesselwicklung
  EnergyConsumerPhase: die Lastphase
  ACLineSegmentPhase: der Phasenleiter
  PhaseImpedanceData: das Impedanzelement

properties:
  # Names and identifiers
  IdentifiedObject.name: der Name
  IdentifiedObject.aliasName: der Aliasname
  IdentifiedObject.shortName: der Kurzname
  IdentifiedObject.description: die Beschreibung
  IdentifiedObject.mRID: {noun: die mRID, plural: mRIDs}
  IdentifiedObject.energyIdentCodeEic: der EIC-Code
  mridSignificantPart: {noun: die kurze mRID, plural: mRIDs}
  Name.name: der Name
  Name.mRID: {noun: die mRID, plural: mRIDs}
  Name.IdentifiedObject: {forward: "von {}", backward: "hat {}"}
  Name.NameType: {forward: "hat {}", backward: "von {}"}
  NameType.name: der Name
  NameType.mRID: {noun: die mRID, plural: mRIDs}
  NameType.description: die Beschreibung
  NameType.NameTypeAuthority: {forward: "wird von {} verwaltet", backward: "verwaltet {}"}
  NameTypeAuthority.name: der Name
  NameTypeAuthority.mRID: {noun: die mRID, plural: mRIDs}
  NameTypeAuthority.description: die Beschreibung

  # Containment, stated and inferred
  isPart: {forward: "ist in {}", backward: "enthält {}"}
  isPartTransitive: {forward: "ist in {}", backward: "enthält {}"}
  hasPart: {forward: "enthält {}", backward: "ist in {}"}
  hasPartTransitive: {forward: "enthält {}", backward: "ist in {}"}
  Equipment.EquipmentContainer: {forward: "ist in {}", backward: "enthält {}"}
  Bay.VoltageLevel: {forward: "ist in {}", backward: "enthält {}"}
  VoltageLevel.Substation: {forward: "ist in {}", backward: "enthält {}"}
  Substation.Region: {forward: "ist in {}", backward: "enthält {}"}
  Line.Region: {forward: "ist in {}", backward: "enthält {}"}
  SubGeographicalRegion.Region: {forward: "ist in {}", backward: "enthält {}"}
  ConnectivityNode.ConnectivityNodeContainer: {forward: "ist in {}", backward: "enthält {}"}
  TopologicalNode.ConnectivityNodeContainer: {forward: "ist in {}", backward: "enthält {}"}

  # Connectivity, stated and inferred
  connectedTo: {forward: "ist direkt mit {} verbunden", backward: "ist direkt mit {} verbunden"}
  connectedThroughPart: {forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  Terminal.Equipment: {forward: "gehört zu {}", backward: "hat {}"}
  Equipment.Terminals: {forward: "hat {}", backward: "gehört zu {}"}
  Terminal.ConductingEquipment: {forward: "gehört zu {}", backward: "hat {}"}
  AuxiliaryEquipment.Terminal: {forward: "ist an {} angebracht", backward: "ist mit {} ausgestattet"}
  Terminal.ConnectivityNode: {forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  Terminal.TopologicalNode: {forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  Terminal.phases: {noun: der Phasencode, values: &phases {none: keine}}
  ACDCTerminal.connected: {when_true: ist angeschlossen, when_false: ist abgetrennt}
  ACDCTerminal.sequenceNumber: die laufende Nummer
  ACDCTerminal.BusNameMarker: {forward: "hat {}", backward: "markiert {}"}
  BusNameMarker.ReportingGroup: {forward: "gehört zu {}", backward: "umfasst {}"}
  BusNameMarker.priority: die Priorität
  ConnectivityNode.TopologicalNode: {forward: "gehört zu {}", backward: "umfasst {}"}
  TopologicalNode.ReportingGroup: {forward: "gehört zu {}", backward: "umfasst {}"}
  TopologicalIsland.TopologicalNodes: {forward: "enthält {}", backward: "ist in {}"}
  TopologicalIsland.AngleRefTopologicalNode: {forward: "bezieht den Referenzwinkel von {}", backward: "liefert den Referenzwinkel für {}"}
  BoundaryPoint.ConnectivityNode: {forward: "liegt an {}", backward: "hat {}"}
  BoundaryPoint.fromEndIsoCode: der Ländercode am Anfang
  BoundaryPoint.fromEndName: der Name am Anfang
  BoundaryPoint.fromEndNameTso: der Netzbetreiber am Anfang
  BoundaryPoint.toEndIsoCode: der Ländercode am Ende
  BoundaryPoint.toEndName: der Name am Ende
  BoundaryPoint.toEndNameTso: der Netzbetreiber am Ende
  BoundaryPoint.isDirectCurrent: {when_true: liegt an einer Gleichstromverbindung, when_false: liegt an einer Drehstromverbindung}
  BoundaryPoint.isExcludedFromAreaInterchange: {when_true: ist vom Gebietsaustausch ausgenommen, when_false: ist im Gebietsaustausch enthalten}

  # Base values
  BaseVoltage.nominalVoltage: die Nennspannung
  BasePower.basePower: der Wert
  ConductingEquipment.BaseVoltage: {noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  VoltageLevel.BaseVoltage: {noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  TopologicalNode.BaseVoltage: {noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  TransformerEnd.BaseVoltage: {noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  VoltageLevel.highVoltageLimit: die obere Spannungsgrenze
  VoltageLevel.lowVoltageLimit: die untere Spannungsgrenze

  # Equipment and switches
  Equipment.aggregate: {when_true: ist als Aggregat modelliert, when_false: ist nicht als Aggregat modelliert}
  Equipment.inService: {when_true: ist in Betrieb, when_false: ist außer Betrieb}
  Equipment.normallyInService: {when_true: ist normalerweise in Betrieb, when_false: ist normalerweise außer Betrieb}
  Equipment.networkAnalysisEnabled: {when_true: ist für die Netzberechnung aktiviert, when_false: ist für die Netzberechnung deaktiviert}
  Switch.open: {when_true: ist derzeit geöffnet, when_false: ist derzeit geschlossen}
  Switch.normalOpen: {when_true: ist normalerweise geöffnet, when_false: ist normalerweise geschlossen}
  Switch.locked: {when_true: ist verriegelt, when_false: ist entriegelt}
  Switch.retained: {when_true: ist im Knoten-Zweig-Modell enthalten, when_false: ist nicht im Knoten-Zweig-Modell enthalten}
  Switch.ratedCurrent: {noun: der Bemessungsstrom, synonyms: [der Nennstrom]}
  BusbarSection.ipMax: der zulässige Stoßkurzschlussstrom

  # Lines
  Conductor.length: die Länge
  ACLineSegment.r: der Wirkwiderstand
  ACLineSegment.x: die Reaktanz
  ACLineSegment.bch: die Quersuszeptanz
  ACLineSegment.gch: der Querleitwert
  ACLineSegment.r0: der Nullwiderstand
  PhaseImpedanceData.row: die Zeile
  PhaseImpedanceData.column: die Spalte
  ACLineSegment.x0: die Nullreaktanz
  ACLineSegment.b0ch: die Quersuszeptanz im Nullsystem
  ACLineSegment.g0ch: der Querleitwert im Nullsystem
  ACLineSegment.shortCircuitEndTemperature: die Kurzschlussendtemperatur
  Clamp.ACLineSegment: {forward: "sitzt an {}", backward: "hat {}"}
  Clamp.lengthFromTerminal1: der Abstand von Anschluss 1
  Cut.ACLineSegment: {forward: "liegt auf {}", backward: "hat {}"}
  Cut.lengthFromTerminal1: der Abstand von Anschluss 1

  # Transformers
  PowerTransformer.isPartOfGeneratorUnit: {when_true: gehört zu einem Kraftwerksblock, when_false: gehört nicht zu einem Kraftwerksblock}
  PowerTransformerEnd.PowerTransformer: {forward: "gehört zu {}", backward: "hat {}"}
  PowerTransformerEnd.r: der Wirkwiderstand
  PowerTransformerEnd.x: die Reaktanz
  PowerTransformerEnd.r0: der Nullwiderstand
  PowerTransformerEnd.x0: die Nullreaktanz
  PowerTransformerEnd.b: die Magnetisierungssuszeptanz
  PowerTransformerEnd.g: der Eisenverlustleitwert
  PowerTransformerEnd.ratedS: die Bemessungsscheinleistung
  PowerTransformerEnd.ratedU: die Bemessungsspannung
  PowerTransformerEnd.phaseAngleClock: die Schaltgruppenkennzahl
  PowerTransformerEnd.connectionKind: {noun: die Schaltungsart, values: &connectionKind {D: Dreieck, "Y": Stern, Z: Zickzack, Yn: Stern mit Sternpunkt, Zn: Zickzack mit Sternpunkt, A: Sparschaltung, I: unabhängig}}
  TransformerEnd.Terminal: {forward: "ist an {} angeschlossen", backward: "ist mit {} verbunden"}
  TransformerEnd.endNumber: die Wicklungsnummer
  TransformerEnd.grounded: {when_true: ist geerdet, when_false: ist ungeerdet}

  # Tap changers
  TapChanger.TapChangerControl: {forward: "wird von {} gesteuert", backward: "steuert {}"}
  TapChanger.controlEnabled: {when_true: nimmt an der Regelung teil, when_false: nimmt nicht an der Regelung teil}
  TapChanger.ltcFlag: {when_true: ist unter Last schaltbar, when_false: ist nicht unter Last schaltbar}
  TapChanger.step: die aktuelle Stufenstellung
  TapChanger.highStep: die obere Endstufe
  TapChanger.lowStep: die untere Endstufe
  TapChanger.neutralStep: die Neutralstellung
  TapChanger.normalStep: die Normalstellung
  TapChanger.neutralU: die Mittelstellungsspannung
  RatioTapChanger.TransformerEnd: {forward: "sitzt an {}", backward: "hat {}"}
  RatioTapChanger.RatioTapChangerTable: {forward: "verwendet {}", backward: "wird von {} verwendet"}
  RatioTapChanger.stepVoltageIncrement: die Stufenspannung
  RatioTapChanger.tculControlMode: {noun: die Regelungsart, values: {volt: Spannung, reactive: Blindleistung}}
  PhaseTapChanger.TransformerEnd: {forward: "sitzt an {}", backward: "hat {}"}
  PhaseTapChangerAsymmetrical.windingConnectionAngle: der Zusatzspannungswinkel
  PhaseTapChangerLinear.stepPhaseShiftIncrement: die Phasenverschiebung je Stufe
  PhaseTapChangerLinear.xMax: die maximale Reaktanz
  PhaseTapChangerLinear.xMin: die minimale Reaktanz
  PhaseTapChangerNonLinear.voltageStepIncrement: die Stufenspannung
  PhaseTapChangerNonLinear.xMax: die maximale Reaktanz
  PhaseTapChangerNonLinear.xMin: die minimale Reaktanz
  PhaseTapChangerTabular.PhaseTapChangerTable: {forward: "verwendet {}", backward: "wird von {} verwendet"}
  PhaseTapChangerTablePoint.PhaseTapChangerTable: {forward: "gehört zu {}", backward: "hat {}"}
  PhaseTapChangerTablePoint.angle: die Phasenverschiebung
  RatioTapChangerTablePoint.RatioTapChangerTable: {forward: "gehört zu {}", backward: "hat {}"}
  TapChangerTablePoint.step: die Stufe
  TapChangerTablePoint.ratio: das Übersetzungsverhältnis
  TapChangerTablePoint.r: die Widerstandsabweichung
  TapChangerTablePoint.x: die Reaktanzabweichung
  TapChangerTablePoint.b: die Suszeptanzabweichung
  TapChangerTablePoint.g: die Leitwertabweichung

  # Generating units and plants
  GeneratingUnit.maxOperatingP: die maximale Betriebsleistung
  GeneratingUnit.minOperatingP: die minimale Betriebsleistung
  GeneratingUnit.maxEconomicP: die wirtschaftliche Höchstleistung
  GeneratingUnit.minEconomicP: die wirtschaftliche Mindestleistung
  GeneratingUnit.nominalP: die Nennleistung
  GeneratingUnit.initialP: die Anfangswirkleistung
  GeneratingUnit.ratedGrossMaxP: die Bruttohöchstleistung
  GeneratingUnit.ratedGrossMinP: die Bruttomindestleistung
  GeneratingUnit.ratedNetMaxP: die Nettohöchstleistung
  GeneratingUnit.maximumAllowableSpinningReserve: die maximale rotierende Reserve
  GeneratingUnit.highControlLimit: die obere Regelgrenze
  GeneratingUnit.lowControlLimit: die untere Regelgrenze
  GeneratingUnit.normalPF: der wirtschaftliche Beteiligungsfaktor
  GeneratingUnit.normalParticipationFactor: der normale Beteiligungsfaktor
  GeneratingUnit.longPF: der langfristige Beteiligungsfaktor
  GeneratingUnit.shortPF: der kurzfristige Beteiligungsfaktor
  GeneratingUnit.genControlSource: {noun: die Steuerungsquelle, values: {onAGC: mit AGC, offAGC: ohne AGC, plantControl: Kraftwerksregelung, unavailable: nicht verfügbar}}
  GeneratingUnit.governorSCD: die Reglerstatik
  GeneratingUnit.startupCost: der Anfahrkostenbetrag
  GeneratingUnit.startupTime: die Anfahrzeit
  GeneratingUnit.variableCost: der variable Kostensatz
  GeneratingUnit.totalEfficiency: der Gesamtwirkungsgrad
  GeneratingUnit.ScheduleResource: {forward: "gehört zu {}", backward: "umfasst {}"}
  GrossToNetActivePowerCurve.GeneratingUnit: {forward: "von {}", backward: "hat {}"}
  HydroGeneratingUnit.HydroPowerPlant: {forward: "gehört zu {}", backward: "hat {}"}
  HydroGeneratingUnit.dropHeight: die Fallhöhe
  HydroGeneratingUnit.energyConversionCapability: {noun: die Energiewandlungsart, values: {generator: Generator, pumpAndGenerator: Pumpe und Generator}}
  HydroGeneratingUnit.turbineType: {noun: der Turbinentyp, values: {francis: Francis, kaplan: Kaplan, pelton: Pelton}}
  HydroPowerPlant.hydroPlantStorageType: {noun: die Speicherart, values: {runOfRiver: Laufwasser, pumpedStorage: Pumpspeicher, storage: Speicher}}
  HydroPump.HydroPowerPlant: {forward: "gehört zu {}", backward: "hat {}"}
  HydroPump.RotatingMachine: {forward: "wird von {} angetrieben", backward: "treibt {} an"}
  ThermalGeneratingUnit.CAESPlant: {forward: "gehört zu {}", backward: "hat {}"}
  ThermalGeneratingUnit.CogenerationPlant: {forward: "gehört zu {}", backward: "hat {}"}
  ThermalGeneratingUnit.CombinedCyclePlant: {forward: "gehört zu {}", backward: "hat {}"}
  FossilFuel.ThermalGeneratingUnit: {forward: "wird von {} verfeuert", backward: "verfeuert {}"}
  FossilFuel.fossilFuelType: {noun: die Brennstoffart, values: {coal: Kohle, oil: Öl, gas: Gas, lignite: Braunkohle, hardCoal: Steinkohle, oilShale: Ölschiefer, peat: Torf, other: sonstige}}
  SolarGeneratingUnit.SolarPowerPlant: {forward: "gehört zu {}", backward: "hat {}"}
  WindGeneratingUnit.WindPowerPlant: {forward: "gehört zu {}", backward: "hat {}"}
  WindGeneratingUnit.windGenUnitType: {noun: der Typ, values: {offshore: Offshore, onshore: Onshore}}

  # Machines and power electronics
  RotatingMachine.GeneratingUnit: {forward: "gehört zu {}", backward: "hat {}"}
  RotatingMachine.p: die Wirkleistung
  RotatingMachine.q: die Blindleistung
  RotatingMachine.ratedS: die Bemessungsscheinleistung
  RotatingMachine.ratedU: die Bemessungsspannung
  RotatingMachine.ratedPowerFactor: der Bemessungsleistungsfaktor
  SynchronousMachine.maxQ: die maximale Blindleistung
  SynchronousMachine.minQ: die minimale Blindleistung
  SynchronousMachine.maxU: die maximale Spannung
  SynchronousMachine.minU: die minimale Spannung
  SynchronousMachine.qPercent: der Blindleistungsregelanteil
  SynchronousMachine.r: der Wirkwiderstand
  SynchronousMachine.referencePriority: die Slack-Priorität
  SynchronousMachine.operatingMode: {noun: die Betriebsart, values: &operatingMode {generator: Generator, motor: Motor, condenser: Phasenschieber, generatorOrMotor: Generator oder Motor, generatorOrCondenser: Generator oder Phasenschieber}}
  SynchronousMachine.type: {noun: der Maschinentyp, values: *operatingMode}
  SynchronousMachine.InitialReactiveCapabilityCurve: {forward: "hat {}", backward: "von {}"}
  AsynchronousMachine.asynchronousMachineType: {noun: der Maschinentyp, values: *operatingMode}
  AsynchronousMachine.nominalFrequency: die Nennfrequenz
  AsynchronousMachine.nominalSpeed: die Nenndrehzahl
  PowerElectronicsConnection.PowerElectronicsUnit: {forward: "gehört zu {}", backward: "hat {}"}
  PowerElectronicsConnection.p: die Wirkleistung
  PowerElectronicsConnection.q: die Blindleistung
  PowerElectronicsConnectionPhase.p: die Wirkleistung
  PowerElectronicsConnectionPhase.q: die Blindleistung
  PowerElectronicsConnection.maxQ: die maximale Blindleistung
  PowerElectronicsConnection.minQ: die minimale Blindleistung
  PowerElectronicsConnection.ratedS: die Bemessungsscheinleistung
  PowerElectronicsConnection.ratedU: die Bemessungsspannung
  PowerElectronicsUnit.maxP: die maximale Wirkleistung
  PowerElectronicsUnit.minP: die minimale Wirkleistung
  BatteryUnit.batteryState: {noun: der Ladestatus, values: {charging: lädt, discharging: entlädt, waiting: wartet, full: voll, empty: leer}}
  BatteryUnit.ratedE: die Speicherkapazität
  BatteryUnit.storedE: die gespeicherte Energie
  EnergySource.EnergySchedulingType: {forward: "hat {}", backward: "von {}"}
  EnergySource.activePower: die Wirkleistung
  EnergySource.reactivePower: die Blindleistung
  EnergySource.pMax: die maximale Wirkleistung
  EnergySource.pMin: die minimale Wirkleistung
  EnergySource.nominalVoltage: die Nennspannung
  EnergySource.voltageMagnitude: der Spannungsbetrag
  EnergySource.voltageAngle: der Spannungswinkel
  EnergySource.r: der Wirkwiderstand
  EnergySource.x: die Reaktanz
  EnergySource.r0: der Nullwiderstand
  EnergySource.x0: die Nullreaktanz

  # Loads
  EnergyConsumer.p: die Wirkleistung
  EnergyConsumer.q: die Blindleistung
  EnergyConsumerPhase.p: die Wirkleistung
  EnergyConsumerPhase.q: die Blindleistung
  EnergyConsumer.pfixed: die feste Wirkleistung
  EnergyConsumer.qfixed: die feste Blindleistung
  EnergyConsumer.pfixedPct: der feste Wirkleistungsanteil
  EnergyConsumer.qfixedPct: der feste Blindleistungsanteil
  EnergyConsumer.LoadResponse: {forward: "hat {}", backward: "von {}"}
  ConformLoad.LoadGroup: {forward: "ist in {}", backward: "enthält {}"}
  NonConformLoad.LoadGroup: {forward: "ist in {}", backward: "enthält {}"}
  LoadGroup.SubLoadArea: {forward: "ist in {}", backward: "enthält {}"}
  SubLoadArea.LoadArea: {forward: "ist in {}", backward: "enthält {}"}
  LoadResponseCharacteristic.exponentModel: {when_true: verwendet das Exponentialmodell, when_false: verwendet kein Exponentialmodell}
  LoadResponseCharacteristic.pConstantCurrent: der stromkonstante Wirkleistungsanteil
  LoadResponseCharacteristic.pConstantImpedance: der impedanzkonstante Wirkleistungsanteil
  LoadResponseCharacteristic.pConstantPower: der leistungskonstante Wirkleistungsanteil
  LoadResponseCharacteristic.qConstantCurrent: der stromkonstante Blindleistungsanteil
  LoadResponseCharacteristic.qConstantImpedance: der impedanzkonstante Blindleistungsanteil
  LoadResponseCharacteristic.qConstantPower: der leistungskonstante Blindleistungsanteil
  LoadResponseCharacteristic.pFrequencyExponent: der Frequenzexponent der Wirkleistung
  LoadResponseCharacteristic.pVoltageExponent: der Spannungsexponent der Wirkleistung
  LoadResponseCharacteristic.qFrequencyExponent: der Frequenzexponent der Blindleistung
  LoadResponseCharacteristic.qVoltageExponent: der Spannungsexponent der Blindleistung

  # Equivalents
  EquivalentEquipment.EquivalentNetwork: {forward: "gehört zu {}", backward: "umfasst {}"}
  EquivalentInjection.p: die Wirkleistung
  EquivalentInjection.q: die Blindleistung
  EquivalentInjection.maxP: die maximale Wirkleistung
  EquivalentInjection.minP: die minimale Wirkleistung
  EquivalentInjection.maxQ: die maximale Blindleistung
  EquivalentInjection.minQ: die minimale Blindleistung
  EquivalentInjection.r: der Wirkwiderstand
  EquivalentInjection.x: die Reaktanz
  EquivalentInjection.r0: der Nullwiderstand
  EquivalentInjection.x0: die Nullreaktanz
  EquivalentInjection.regulationCapability: {when_true: kann die Spannung regeln, when_false: kann keine Spannung regeln}
  EquivalentInjection.regulationStatus: {when_true: nimmt an der Regelung teil, when_false: nimmt nicht an der Regelung teil}
  EquivalentInjection.regulationTarget: die Sollspannung
  EquivalentInjection.ReactiveCapabilityCurve: {forward: "hat {}", backward: "von {}"}
  EquivalentBranch.r: der Wirkwiderstand
  EquivalentBranch.x: die Reaktanz
  EquivalentBranch.r21: der Wirkwiderstand in Gegenrichtung
  EquivalentBranch.x21: die Reaktanz in Gegenrichtung
  EquivalentShunt.b: die Suszeptanz
  EquivalentShunt.g: der Wirkleitwert
  ExternalNetworkInjection.p: die Wirkleistung
  ExternalNetworkInjection.q: die Blindleistung
  ExternalNetworkInjection.maxP: die maximale Wirkleistung
  ExternalNetworkInjection.minP: die minimale Wirkleistung
  ExternalNetworkInjection.maxQ: die maximale Blindleistung
  ExternalNetworkInjection.minQ: die minimale Blindleistung
  ExternalNetworkInjection.governorSCD: die Leistungszahl
  ExternalNetworkInjection.referencePriority: die Slack-Priorität

  # Compensators
  ShuntCompensator.aVRDelay: die Regelverzögerung
  ShuntCompensator.nomU: die Nennspannung
  ShuntCompensator.sections: die Anzahl eingeschalteter Stufen
  ShuntCompensator.maximumSections: die maximale Stufenzahl
  ShuntCompensator.normalSections: die normale Stufenzahl
  ShuntCompensator.grounded: {when_true: ist geerdet, when_false: ist ungeerdet}
  ShuntCompensator.voltageSensitivity: die Spannungsempfindlichkeit
  LinearShuntCompensator.bPerSection: die Suszeptanz je Stufe
  LinearShuntCompensator.gPerSection: der Wirkleitwert je Stufe
  NonlinearShuntCompensatorPoint.NonlinearShuntCompensator: {forward: "gehört zu {}", backward: "hat {}"}
  NonlinearShuntCompensatorPoint.b: die Suszeptanz
  NonlinearShuntCompensatorPoint.g: der Wirkleitwert
  NonlinearShuntCompensatorPoint.sectionNumber: die Stufennummer
  SeriesCompensator.r: der Wirkwiderstand
  SeriesCompensator.x: die Reaktanz
  SeriesCompensator.r0: der Nullwiderstand
  SeriesCompensator.x0: die Nullreaktanz
  StaticVarCompensator.capacitiveRating: die kapazitive Bemessungsreaktanz
  StaticVarCompensator.inductiveRating: die induktive Bemessungsreaktanz
  StaticVarCompensator.q: die Blindleistung
  StaticVarCompensator.sVCControlMode: {noun: die Regelungsart, values: &mode {voltage: Spannung, voltageMagnitude: Spannungsbetrag, current: Strom, currentFlow: Strom, activePower: Wirkleistung, reactivePower: Blindleistung, powerFactor: Leistungsfaktor, energy: Energie}}
  StaticVarCompensator.slope: die Kennliniensteigung
  StaticVarCompensator.voltageSetPoint: der Spannungssollwert

  # Regulation
  RegulatingCondEq.RegulatingControl: {forward: "wird von {} gesteuert", backward: "steuert {}"}
  RegulatingCondEq.controlEnabled: {when_true: nimmt an der Regelung teil, when_false: nimmt nicht an der Regelung teil}
  RegulatingControl.Terminal: {forward: "regelt {}", backward: "wird von {} geregelt"}
  RegulatingControl.discrete: {when_true: regelt in Stufen, when_false: regelt stufenlos}
  RegulatingControl.enabled: {when_true: ist aktiviert, when_false: ist deaktiviert}
  RegulatingControl.mode: {noun: die Regelungsart, values: *mode}
  RegulatingControl.targetValue: der Sollwert
  RegulatingControl.targetDeadband: das Totband
  RegulatingControl.maxAllowedTargetValue: die obere Sollwertgrenze
  RegulatingControl.minAllowedTargetValue: die untere Sollwertgrenze
  RegulatingControl.targetValueUnitMultiplier: {noun: das Einheitenpräfix des Sollwerts, values: &targetValueUnitMultiplier {m: Milli, k: Kilo, M: Mega, G: Giga, none: keines}}

  # Instrument transformers
  CurrentTransformer.accuracyClass: die Genauigkeitsklasse
  CurrentTransformer.accuracyLimit: die Genauigkeitsgrenze
  CurrentTransformer.coreBurden: die Kernbürde
  CurrentTransformer.ctClass: die Stromwandlerklasse
  CurrentTransformer.usage: der Verwendungszweck
  PotentialTransformer.accuracyClass: die Genauigkeitsklasse
  PotentialTransformer.nominalRatio: die Nennübersetzung
  PotentialTransformer.ptClass: die Spannungswandlerklasse
  PotentialTransformer.type: {noun: die Bauart, values: {capacitiveCoupling: kapazitiv, inductive: induktiv}}

  # DC converters
  ACDCConverter.PccTerminal: {forward: "hat den Netzverknüpfungspunkt an {}", backward: "ist Netzverknüpfungspunkt von {}"}
  ACDCConverter.baseS: die Bezugsscheinleistung
  ACDCConverter.p: die Wirkleistung
  ACDCConverter.q: die Blindleistung
  ACDCConverter.maxP: die maximale Wirkleistung
  ACDCConverter.minP: die minimale Wirkleistung
  ACDCConverter.targetPpcc: der Wirkleistungssollwert
  ACDCConverter.ratedUdc: die Bemessungsgleichspannung
  ACDCConverter.maxUdc: die maximale Gleichspannung
  ACDCConverter.minUdc: die minimale Gleichspannung
  ACDCConverter.targetUdc: der Gleichspannungssollwert
  ACDCConverter.idleLoss: der Leerlaufverlust
  ACDCConverter.resistiveLoss: der ohmsche Verlustkoeffizient
  ACDCConverter.switchingLoss: der Schaltverlustkoeffizient
  ACDCConverter.numberOfValves: die Ventilzahl
  ACDCConverter.valveU0: die Schleusenspannung
  CsConverter.maxAlpha: der maximale Zündwinkel
  CsConverter.minAlpha: der minimale Zündwinkel
  CsConverter.targetAlpha: der Zündwinkelsollwert
  CsConverter.maxGamma: der maximale Löschwinkel
  CsConverter.minGamma: der minimale Löschwinkel
  CsConverter.targetGamma: der Löschwinkelsollwert
  CsConverter.ratedIdc: der Bemessungsgleichstrom
  CsConverter.maxIdc: der maximale Gleichstrom
  CsConverter.minIdc: der minimale Gleichstrom
  CsConverter.targetIdc: der Gleichstromsollwert
  CsConverter.operatingMode: {noun: die Betriebsart, values: {inverter: Wechselrichter, rectifier: Gleichrichter}}
  CsConverter.pPccControl: {noun: die Wirkleistungsregelungsart, values: {dcVoltage: Gleichspannung, dcCurrent: Gleichstrom, activePower: Wirkleistung}}
  VsConverter.CapabilityCurve: {forward: "hat {}", backward: "von {}"}
  VsConverter.droop: die Statik
  VsConverter.droopCompensation: die Statikkompensation
  VsConverter.maxModulationIndex: der maximale Modulationsgrad
  VsConverter.pPccControl: {noun: die Wirkleistungsregelungsart, values: {pPcc: Wirkleistung, udc: Gleichspannung, pPccAndUdcDroop: Wirkleistung mit Spannungsstatik, pPccAndUdcDroopWithCompensation: Wirkleistung mit kompensierter Spannungsstatik, pPccAndUdcDroopPilot: Wirkleistung mit Pilotstatik, phasePcc: Phasenwinkel}}
  VsConverter.qPccControl: {noun: die Blindleistungsregelungsart, values: {reactivePcc: Blindleistung, voltagePcc: Spannung, powerFactorPcc: Leistungsfaktor}}
  VsConverter.qShare: der Blindleistungsanteil
  VsConverter.targetPWMfactor: der PWM-Sollfaktor
  VsConverter.targetPhasePcc: der Phasenwinkelsollwert
  VsConverter.targetPowerFactorPcc: der Leistungsfaktorsollwert
  VsConverter.targetQpcc: der Blindleistungssollwert
  VsConverter.targetUpcc: der Wechselspannungssollwert

  # DC networks
  ACDCConverterDCTerminal.DCConductingEquipment: {forward: "gehört zu {}", backward: "hat {}"}
  ACDCConverterDCTerminal.polarity: {noun: die Polarität, values: {positive: positiv, negative: negativ, middle: Mitte}}
  DCTerminal.DCConductingEquipment: {forward: "gehört zu {}", backward: "hat {}"}
  DCBaseTerminal.DCNode: {forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  DCBaseTerminal.DCTopologicalNode: {forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  DCNode.DCEquipmentContainer: {forward: "ist in {}", backward: "enthält {}"}
  DCNode.DCTopologicalNode: {forward: "gehört zu {}", backward: "umfasst {}"}
  DCTopologicalNode.DCEquipmentContainer: {forward: "ist in {}", backward: "enthält {}"}
  DCConverterUnit.Substation: {forward: "ist in {}", backward: "enthält {}"}
  DCConverterUnit.operationMode: die Betriebsart
  DCLine.Region: {forward: "ist in {}", backward: "enthält {}"}
  DCConductingEquipment.ratedUdc: die Bemessungsgleichspannung
  DCLineSegment.length: die Länge
  DCLineSegment.resistance: der Wirkwiderstand
  DCLineSegment.inductance: die Induktivität
  DCLineSegment.capacitance: die Kapazität
  DCGround.r: der Wirkwiderstand
  DCGround.inductance: die Induktivität
  DCSeriesDevice.resistance: der Wirkwiderstand
  DCSeriesDevice.inductance: die Induktivität
  DCShunt.resistance: der Wirkwiderstand
  DCShunt.capacitance: die Kapazität

  # Operational limits
  OperationalLimit.OperationalLimitSet: {forward: "gehört zu {}", backward: "umfasst {}"}
  OperationalLimit.OperationalLimitType: {forward: "hat {}", backward: "von {}"}
  OperationalLimitSet.Terminal: {forward: "gilt für {}", backward: "hat {}"}
  OperationalLimitSet.Equipment: {forward: "gilt für {}", backward: "hat {}"}
  OperationalLimitSet.PowerTransferCorridor: {forward: "gilt für {}", backward: "hat {}"}
  OperationalLimitType.acceptableDuration: die zulässige Dauer
  OperationalLimitType.direction: {noun: die Richtung, values: {absoluteValue: Absolutwert, high: Obergrenze, low: Untergrenze}}
  OperationalLimitType.isInfiniteDuration: {when_true: gilt unbefristet, when_false: gilt befristet}
  OperationalLimitType.kind: {noun: die Art, values: &kind {tc: Auslösestrom, tct: Auslösestromschwelle, highVoltage: Überspannung, lowVoltage: Unterspannung, stability: Stabilität}}
  OperationalLimitType.limitType: {noun: die Grenzwertkategorie, values: *kind}
  CurrentLimit.value: der Wert
  CurrentLimit.normalValue: der Normalwert
  VoltageLimit.value: der Wert
  VoltageLimit.normalValue: der Normalwert
  ActivePowerLimit.value: der Wert
  ActivePowerLimit.normalValue: der Normalwert
  ApparentPowerLimit.value: der Wert
  ApparentPowerLimit.normalValue: der Normalwert

  # Curves
  Curve.curveStyle: {noun: die Interpolationsart, values: {straightLineYValues: linear, constantYValue: konstant}}
  Curve.xUnit: {noun: die Einheit der x-Achse, values: &xUnit {VAr: var, VArh: varh, deg: Grad, Deg: Winkelgrad, ohm: Ohm, none: keine}}
  Curve.y1Unit: {noun: die Einheit der y1-Achse, values: *xUnit}
  Curve.y2Unit: {noun: die Einheit der y2-Achse, values: *xUnit}
  CurveData.Curve: {forward: "liegt auf {}", backward: "hat {}"}
  CurveData.xValue: der x-Wert
  CurveData.y1Value: der y1-Wert
  CurveData.xvalue: der x-Achsenwert
  CurveData.y1value: der y1-Achsenwert
  CurveData.y2value: der y2-Achsenwert

  # Schedules
  BasicIntervalSchedule.startTime: die Startzeit
  BasicIntervalSchedule.value1Unit: {noun: die Einheit des ersten Werts, values: *xUnit}
  BasicIntervalSchedule.value2Unit: {noun: die Einheit des zweiten Werts, values: *xUnit}
  RegularIntervalSchedule.endTime: die Endzeit
  RegularIntervalSchedule.timeStep: der Zeitschritt
  RegularTimePoint.IntervalSchedule: {forward: "gehört zu {}", backward: "hat {}"}
  RegularTimePoint.sequenceNumber: die laufende Nummer
  RegularTimePoint.value1: der erste Wert
  RegularTimePoint.value2: der zweite Wert
  Season.startDate: das Startdatum
  Season.endDate: das Enddatum
  SeasonDayTypeSchedule.DayType: {forward: "gilt für {}", backward: "wird von {} abgedeckt"}
  SeasonDayTypeSchedule.Season: {forward: "gilt für {}", backward: "wird von {} abgedeckt"}
  ConformLoadSchedule.ConformLoadGroup: {forward: "gilt für {}", backward: "hat {}"}
  NonConformLoadSchedule.NonConformLoadGroup: {forward: "gilt für {}", backward: "hat {}"}
  RegulationSchedule.RegulatingControl: {forward: "gilt für {}", backward: "hat {}"}
  SwitchSchedule.Switch: {forward: "gilt für {}", backward: "hat {}"}
  TapSchedule.TapChanger: {forward: "gilt für {}", backward: "hat {}"}
  Feeder.CapacitySchedule: {noun: der Kapazitätsfahrplan, forward: "hat {}", backward: "von {}"}
  CapacitySchedule.CapacityTimePoint: {noun: der Kapazitätszeitpunkt, forward: "hat {}", backward: "gehört zu {}"}
  CapacityTimePoint.atTime: der Zeitpunkt
  CapacityTimePoint.maxP: die maximale Wirkleistung
  CapacityTimePoint.minP: die minimale Wirkleistung
  CapacityTimePoint.maxQ: die maximale Blindleistung
  CapacityTimePoint.minQ: die minimale Blindleistung
  CapacityTimePoint.maxAllocatedP: die maximal zugeteilte Wirkleistung
  CapacityTimePoint.minAllocatedP: die minimal zugeteilte Wirkleistung
  CapacityTimePoint.maxAllocatedQ: die maximal zugeteilte Blindleistung
  CapacityTimePoint.minAllocatedQ: die minimal zugeteilte Blindleistung
  BaseTimeSeries.generatedAtTime: der Erstellungszeitpunkt
  BaseTimeSeries.interpolationKind: {noun: die Interpolationsart, values: {previous: vorheriger Wert, next: nächster Wert, linear: linear}}
  BaseTimeSeries.kind: {noun: die Zeitreihenart, values: {forecast: Prognose, actual: Istwert, schedule: Fahrplan}}
  BaseTimeSeries.method: die Methode
  BaseTimeSeries.percentile: das Perzentil

  # Power flow results
  SvVoltage.TopologicalNode: {noun: der topologische Knoten, forward: "von {}", backward: "hat {}"}
  SvVoltage.v: der Spannungsbetrag
  SvVoltage.angle: der Spannungswinkel
  SvPowerFlow.Terminal: {forward: "liegt an {}", backward: "hat {}"}
  SvPowerFlow.p: die Wirkleistung
  SvPowerFlow.q: die Blindleistung
  SvInjection.TopologicalNode: {forward: "liegt an {}", backward: "hat {}"}
  SvInjection.pInjection: die Wirkleistung
  SvInjection.qInjection: die Blindleistung
  SvStatus.ConductingEquipment: {forward: "von {}", backward: "hat {}"}
  SvStatus.inService: {when_true: meldet den Zustand „in Betrieb“, when_false: meldet den Zustand „außer Betrieb“}
  SvSwitch.Switch: {forward: "von {}", backward: "hat {}"}
  SvSwitch.open: {when_true: zeigt eine offene Stellung, when_false: zeigt eine geschlossene Stellung}
  SvTapStep.TapChanger: {forward: "von {}", backward: "hat {}"}
  SvTapStep.position: die Stufenstellung
  SvShuntCompensatorSections.ShuntCompensator: {forward: "von {}", backward: "hat {}"}
  SvShuntCompensatorSections.sections: die Anzahl eingeschalteter Stufen

  # Markets and areas
  BiddingZone.isTradeEnabled: {when_true: ist für den Handel freigegeben, when_false: ist nicht für den Handel freigegeben}
  BiddingZoneBorder.BiddingZoneOne: die erste Gebotszone
  BiddingZoneBorder.BiddingZoneTwo: die zweite Gebotszone
  SchedulingArea.BiddingZone: {forward: "ist in {}", backward: "enthält {}"}
  SchedulingArea.ControlArea: {forward: "ist in {}", backward: "enthält {}"}
  SchedulingArea.SynchronousArea: {forward: "ist in {}", backward: "enthält {}"}
  SchedulingArea.participationFactor: der Beteiligungsfaktor
  SchedulingArea.normalParticipationFactor: der normale Beteiligungsfaktor
  SynchronousArea.nominalFrequency: die Nennfrequenz
  ControlArea.EnergyArea: {forward: "dient als Prognosegrundlage für {}", backward: "wird aus {} prognostiziert"}
  ControlArea.netInterchange: der Austauschsaldo
  ControlArea.pTolerance: die Austauschtoleranz
  ControlArea.type: {noun: der Typ, values: {Forecast: Prognose, Interchange: Austausch}}
  ControlAreaGeneratingUnit.ControlArea: {forward: "gehört zu {}", backward: "hat {}"}
  ControlAreaGeneratingUnit.GeneratingUnit: {forward: "repräsentiert {}", backward: "wird durch {} repräsentiert"}
  TieFlow.ControlArea: {forward: "gehört zu {}", backward: "hat {}"}
  TieFlow.Terminal: {forward: "liegt an {}", backward: "hat {}"}
  TieFlow.positiveFlowIn: {when_true: zählt Zufluss positiv, when_false: zählt Abfluss positiv}

  # Corridors
  PowerTransferCorridor.enabled: {when_true: ist derzeit aktiviert, when_false: ist derzeit deaktiviert}
  PowerTransferCorridor.normalEnabled: {when_true: ist normalerweise aktiviert, when_false: ist normalerweise deaktiviert}
  Circuit.IdentifyingTerminal: {forward: "wird durch {} identifiziert", backward: "identifiziert {}"}
  Circuit.positiveFlowIn: {when_true: zählt Zufluss positiv, when_false: zählt Abfluss positiv}
  CircuitShare.Circuit: {forward: "von {}", backward: "hat {}"}
  CircuitShare.PowerTransferCorridor: {forward: "trägt zu {} bei", backward: "umfasst {}"}
  CircuitShare.contributionFactor: der Beitragsfaktor
  CircuitShare.normalContributionFactor: der normale Beitragsfaktor

  # Contingencies
  Contingency.EquipmentOperator: {forward: "betrifft Betriebsmittel von {}", backward: "betreibt die Betriebsmittel in {}"}
  Contingency.mustStudy: {when_true: muss derzeit untersucht werden, when_false: muss derzeit nicht untersucht werden}
  Contingency.normalMustStudy: {when_true: muss normalerweise untersucht werden, when_false: muss normalerweise nicht untersucht werden}
  Contingency.probability: die prognostizierte Wahrscheinlichkeit
  Contingency.normalProbability: die normale Wahrscheinlichkeit
  ContingencyElement.Contingency: {forward: "gehört zu {}", backward: "umfasst {}"}
  ContingencyEquipment.Equipment: {forward: "betrifft {}", backward: "ist von {} betroffen"}
  ContingencyEquipment.contingentStatus: {noun: der Ausfallstatus, values: {outOfService: außer Betrieb, inService: in Betrieb}}

  # Remedial action schemes
  RemedialActionScheme.armed: {when_true: ist derzeit scharfgeschaltet, when_false: ist derzeit nicht scharfgeschaltet}
  RemedialActionScheme.normalArmed: {when_true: ist normalerweise scharfgeschaltet, when_false: ist normalerweise nicht scharfgeschaltet}
  RemedialActionScheme.inService: {when_true: ist in Betrieb, when_false: ist außer Betrieb}
  RemedialActionScheme.kind: die Art
  Stage.RemedialActionScheme: {forward: "gehört zu {}", backward: "hat {}"}
  Stage.GridStateAlterationCollection: {forward: "aktiviert {}", backward: "wird von {} aktiviert"}
  Stage.priority: die Priorität
  StageTrigger.Stage: {forward: "startet {}", backward: "wird von {} gestartet"}
  StageTrigger.GateTrigger: {forward: "wird von {} angesteuert", backward: "steuert {} an"}
  StageTrigger.armed: {when_true: ist derzeit scharfgeschaltet, when_false: ist derzeit nicht scharfgeschaltet}
  StageTrigger.normalArmed: {when_true: ist normalerweise scharfgeschaltet, when_false: ist normalerweise nicht scharfgeschaltet}
  StageTrigger.inService: {when_true: ist in Betrieb, when_false: ist außer Betrieb}
  StageTrigger.priority: die Priorität
  Gate.kind: {noun: die logische Verknüpfung, values: {and: UND, or: ODER, not: NICHT}}
  GateInputPin.Gate: {forward: "führt zu {}", backward: "erhält Signale von {}"}
  GateInputPin.logicKind: {noun: der Vergleichsoperator, values: {greaterThan: größer als, lessThan: kleiner als, lessThanOrEquals: kleiner oder gleich, greaterThanOrEquals: größer oder gleich, equals: gleich}}
  GateInputPin.negate: {when_true: ist negiert, when_false: ist nicht negiert}
  GateInputPin.thresholdValue: der Schwellenwert
  GateInputPin.thresholdPercentage: der prozentuale Schwellenwert
  PinGate.GateOutput: {forward: "liest den Ausgang von {}", backward: "sendet Signale an {}"}
  PinTerminal.Terminal: {forward: "überwacht {}", backward: "wird von {} überwacht"}
  PinTerminal.kind: {noun: die überwachte Größe, values: *mode}
  PinEquipment.Equipment: {forward: "überwacht {}", backward: "wird von {} überwacht"}
  PinEquipmentTripping.Equipment: {forward: "erkennt die Auslösung von {}", backward: "wird von {} überwacht"}
  PinOperationalLimit.OperationalLimit: {forward: "überwacht {}", backward: "wird von {} überwacht"}
  GridStateAlteration.GridStateAlterationCollection: {forward: "gehört zu {}", backward: "umfasst {}"}
  GridStateAlteration.enabled: {when_true: ist derzeit aktiviert, when_false: ist derzeit deaktiviert}
  GridStateAlteration.normalEnabled: {when_true: ist normalerweise aktiviert, when_false: ist normalerweise deaktiviert}
  TopologyAction.Switch: {forward: "schaltet {}", backward: "wird von {} geschaltet"}
  RotatingMachineAction.RotatingMachine: {forward: "verstellt {}", backward: "wird von {} verstellt"}
  LoadAction.EnergyConsumer: {forward: "verstellt {}", backward: "wird von {} verstellt"}
  InServiceAction.Equipment: {forward: "ändert den Betriebszustand von {}", backward: "wird von {} umgeschaltet"}
  RangeConstraint.GridStateAlteration: {forward: "begrenzt {}", backward: "wird von {} begrenzt"}
  RangeConstraint.direction: {noun: die Richtung, values: {down: abwärts, up: aufwärts, upAndDown: auf- und abwärts}}
  RangeConstraint.value: der Wert
  RangeConstraint.normalValue: der Normalwert
  RangeConstraint.valueKind: {noun: die Wertart, values: {incremental: inkrementell, absolute: absolut}}
  GridStateAlteration.PropertyReference: die geänderte Eigenschaft
  StaticPropertyRange.PropertyReference: die begrenzte Eigenschaft
  PinEquipment.PropertyReference: die überwachte Eigenschaft

  # Measurements
  Measurement.PowerSystemResource: {forward: "wird für {} erfasst", backward: "hat {}"}
  Measurement.Asset: {forward: "wird an {} erfasst", backward: "hat {}"}
  Measurement.Terminal: {forward: "wird an {} erfasst", backward: "hat {}"}
  Measurement.ACDCTerminal: {forward: "befindet sich an {}", backward: "ist Messort von {}"}
  Measurement.isInCognite: {when_true: ist in Cognite verfügbar, when_false: ist nicht in Cognite verfügbar}
  Measurement.measurementType: die Messart
  Measurement.phases: {noun: der Phasencode, values: *phases}
  Measurement.unitSymbol: {noun: die Maßeinheit, values: *xUnit}
  Measurement.unitMultiplier: {noun: das Einheitenpräfix, values: *targetValueUnitMultiplier}
  Analog.maxValue: der Maximalwert
  Analog.minValue: der Minimalwert
  Analog.normalValue: der Normalwert
  Analog.positiveFlowIn: {when_true: zählt Zufluss positiv, when_false: zählt Abfluss positiv}
  Discrete.maxValue: der Maximalwert
  Discrete.minValue: der Minimalwert
  Discrete.normalValue: der Normalwert
  AnalogValue.Analog: {forward: "gehört zu {}", backward: "hat {}"}
  AnalogValue.value: der Wert
  DiscreteValue.Discrete: {forward: "gehört zu {}", backward: "hat {}"}
  DiscreteValue.value: der Wert
  MeasurementValue.MeasurementValueSource: {forward: "stammt aus {}", backward: "liefert {}"}
  MeasurementValue.sensorAccuracy: die Sensorgenauigkeit
  MeasurementValue.timeStamp: der Zeitstempel
  CommunicationLink.RemoteUnits: {forward: "bedient {}", backward: "kommuniziert über {}"}
  RemotePoint.RemoteUnit: {forward: "gehört zu {}", backward: "hat {}"}
  RemoteUnit.remoteUnitType: der Typ
  RemoteSource.deadband: das Totband
  RemoteSource.scanInterval: das Abfrageintervall
  RemoteSource.sensorMaximum: die obere Sensorgrenze
  RemoteSource.sensorMinimum: die untere Sensorgrenze

  # Metering
  EndDevice.amrSystem: das Fernauslesesystem
  EndDevice.installCode: der Installationscode
  EndDevice.isPan: {when_true: gehört zu einem Hausnetz, when_false: gehört nicht zu einem Hausnetz}
  EndDevice.isSmartInverter: {when_true: arbeitet als intelligenter Wechselrichter, when_false: arbeitet nicht als intelligenter Wechselrichter}
  EndDevice.isVirtual: {when_true: ist virtuell, when_false: ist nicht virtuell}
  EndDevice.timeZoneOffset: der Zeitzonenversatz
  UsagePoint.Equipments: {forward: "ist über {} angeschlossen", backward: "versorgt {}"}
  UsagePoint.amiBillingReady: {noun: der AMI-Abrechnungsstatus, values: {enabled: aktiviert, operable: betriebsbereit}}
  UsagePoint.checkBilling: {when_true: benötigt eine Abrechnungsprüfung, when_false: benötigt keine Abrechnungsprüfung}
  UsagePoint.connectionCategory: die Anschlusskategorie
  UsagePoint.connectionState: {noun: der Anschlusszustand, values: {connected: angeschlossen, physicallyDisconnected: physisch getrennt, logicallyDisconnected: logisch getrennt}}
  UsagePoint.estimatedLoad: die geschätzte Last
  UsagePoint.grounded: {when_true: ist geerdet, when_false: ist ungeerdet}
  UsagePoint.isSdq: {when_true: dient als Übergabestelle, when_false: dient nicht als Übergabestelle}
  UsagePoint.isVirtual: {when_true: ist virtuell, when_false: ist nicht virtuell}
  UsagePoint.minimalUsageExpected: {when_true: hat voraussichtlich minimalen Verbrauch, when_false: hat voraussichtlich keinen minimalen Verbrauch}
  UsagePoint.nominalServiceVoltage: die Versorgungsnennspannung
  UsagePoint.outageRegion: das Störungsgebiet
  UsagePoint.phaseCode: {noun: der Phasencode, values: *phases}
  UsagePoint.phaseCount: die Phasenzahl
  UsagePoint.ratedCurrent: der Bemessungsstrom
  UsagePoint.ratedPower: die Bemessungsleistung
  UsagePoint.readCycle: der Ablesezyklus
  UsagePoint.serviceDeliveryRemark: der Versorgungshinweis
  UsagePoint.servicePriority: die Versorgungspriorität
  ReadingQualityType.category: die Kategorie
  ReadingQualityType.subCategory: die Unterkategorie
  ReadingQualityType.systemId: das Quellsystem
  ReadingType.accumulation: {noun: die Akkumulationsart, values: {deltaData: Intervallwert, indicating: Momentanwert, summation: Summe}}
  ReadingType.aggregate: {noun: die Aggregationsmethode, values: {average: Mittelwert}}
  ReadingType.commodity: {noun: das Medium, values: {electricitySecondaryMetered: sekundär gemessener Strom, electricityPrimaryMetered: primär gemessener Strom}}
  ReadingType.currency: {noun: die Währung, values: *xUnit}
  ReadingType.flowDirection: {noun: die Flussrichtung, values: {forward: Bezug, reverse: Lieferung}}
  ReadingType.measurementKind: {noun: die Messgröße, values: *mode}
  ReadingType.measuringPeriod: {noun: die Messperiode, values: {tenMinute: 10 Minuten, fifteenMinute: 15 Minuten, sixtyMinute: 60 Minuten}}
  ReadingType.multiplier: {noun: das Einheitenpräfix, values: *targetValueUnitMultiplier}
  ReadingType.phases: der Phasencode
  ReadingType.unit: {noun: die Einheit, values: *xUnit}

  # Assets
  Asset.AssetContainer: {forward: "ist in {}", backward: "enthält {}"}
  Asset.AssetInfo: {forward: "hat {}", backward: "gehört zu {}"}
  Asset.PowerSystemResources: {forward: "gehört zu {}", backward: "hat {}"}
  Asset.PowerSystemResource: {forward: "ist für {} registriert", backward: "ist als {} registriert"}
  Asset.ProductAssetModel: {forward: "hat {}", backward: "von {}"}
  Asset.baselineCondition: der Ausgangszustand
  Asset.baselineLossOfLife: der anfängliche Lebensdauerverbrauch
  Asset.critical: {when_true: ist kritisch, when_false: ist nicht kritisch}
  Asset.inUseDate: das Inbetriebnahmedatum
  Asset.inUseState: {noun: der Nutzungsstatus, values: {inUse: in Betrieb, readyForUse: betriebsbereit, notReadyForUse: nicht betriebsbereit}}
  Asset.kind: {noun: die Betriebsmittelart, values: {breakerSF6DeadTankBreaker: SF6-Kesselschalter, breakerSF6LiveTankBreaker: SF6-Live-Tank-Schalter, transformer: Transformator, other: sonstige}}
  Asset.lifecycleState: {noun: der Lebenszyklusstatus, values: {received: geliefert, installed: installiert, retired: stillgelegt}}
  Asset.lotNumber: die Losnummer
  Asset.position: die Einbauposition
  Asset.purchasePrice: der Kaufpreis
  Asset.serialNumber: die Seriennummer
  Asset.type: der Typ
  Asset.utcNumber: die UTC-Nummer
  PowerSystemResource.AssetDatasheet: {forward: "hat {}", backward: "gehört zu {}"}
  Ownership.Asset: {forward: "besteht an {}", backward: "ist Gegenstand von {}"}
  Ownership.AssetOwner: {forward: "wird von {} gehalten", backward: "hält {}"}
  Ownership.share: der Anteil

  # Product models and organisations
  AssetInfo.ProductAssetModel: {forward: "gehört zu {}", backward: "hat {}"}
  ProductAssetModel.AssetInfo: {forward: "hat {}", backward: "gehört zu {}"}
  ProductAssetModel.Manufacturer: {noun: der Hersteller, forward: "stammt von {}", backward: "fertigt {}"}
  Manufacturer.ProductAssetModel: {forward: "bietet {} an", backward: "wird von {} angeboten"}
  ProductAssetModel.AssetModelCatalogueItem: {forward: "ist als {} gelistet", backward: "gilt für {}"}
  ProductAssetModel.catalogueNumber: die Katalognummer
  ProductAssetModel.drawingNumber: die Zeichnungsnummer
  ProductAssetModel.instructionMnaual: die Betriebsanleitung
  ProductAssetModel.modelNumber: die Modellnummer
  ProductAssetModel.modelVersion: die Version
  ProductAssetModel.usageKind: {noun: der Verwendungszweck, values: {transmission: Übertragung}}
  ProductAssetModel.weightTotal: das Gewicht
  AssetModelCatalogueItem.unitCost: der Stückpreis
  OrganisationRole.Organisation: {noun: die Organisation, forward: "hat {}", backward: "fungiert als {}"}
  Organisation.streetAddress: die Anschrift
  Organisation.postalCode: die Postleitzahl
  Organisation.city: die Stadt
  Organisation.country: das Land
  Organisation.eMail: die E-Mail-Adresse
  Organisation.phone: die Telefonnummer

  # Datasheets
  SwitchInfo.breakingCapacity: das Ausschaltvermögen
  SwitchInfo.ratedCurrent: der Bemessungsstrom
  SwitchInfo.ratedVoltage: die Bemessungsspannung
  SwitchInfo.isSinglePhase: {when_true: beschreibt einen einpoligen Schalter, when_false: beschreibt einen mehrpoligen Schalter}
  SwitchInfo.isUnganged: {when_true: beschreibt einen Einzelpolantrieb, when_false: beschreibt einen gemeinsamen Polantrieb}
  ShuntCompensatorInfo.maxPowerLoss: die maximale Verlustleistung
  ShuntCompensatorInfo.ratedCurrent: der Bemessungsstrom
  ShuntCompensatorInfo.ratedReactivePower: die Bemessungsblindleistung
  ShuntCompensatorInfo.ratedVoltage: die Bemessungsspannung
  TapChangerInfo.highStep: die obere Endstufe
  TapChangerInfo.lowStep: die untere Endstufe
  TapChangerInfo.neutralStep: die Neutralstellung
  TapChangerInfo.neutralU: die Mittelstellungsspannung
  TapChangerInfo.ratedApparentPower: die Bemessungsscheinleistung
  TapChangerInfo.ratedCurrent: der Bemessungsstrom
  TapChangerInfo.ratedVoltage: die Bemessungsspannung
  TapChangerInfo.stepVoltageIncrement: die Stufenspannung
  TransformerTankInfo.PowerTransformerInfo: {forward: "gehört zu {}", backward: "umfasst {}"}
  TransformerEndInfo.TransformerTankInfo: {noun: das Kesseldatenblatt, forward: "gehört zu {}", backward: "umfasst {}"}
  TransformerEndInfo.connectionKind: {noun: die Schaltungsart, values: *connectionKind}
  TransformerEndInfo.endNumber: die Wicklungsnummer
  TransformerEndInfo.phaseAngleClock: die Schaltgruppenkennzahl
  TransformerEndInfo.r: der Wirkwiderstand
  TransformerEndInfo.ratedS: die Bemessungsscheinleistung
  TransformerEndInfo.emergencyS: die Notscheinleistung
  TransformerEndInfo.shortTermS: die Kurzzeitscheinleistung
  TransformerMeshImpedance.r: der Wirkwiderstand
  TransformerMeshImpedance.x: die Reaktanz
  TransformerMeshImpedance.r0: der Nullwiderstand
  TransformerMeshImpedance.x0: die Nullreaktanz
  TransformerCoreAdmittance.b: die Suszeptanz
  TransformerCoreAdmittance.g: der Wirkleitwert
  TransformerCoreAdmittance.b0: die Nullsuszeptanz
  TransformerCoreAdmittance.g0: der Nullleitwert
  TransformerEndInfo.ratedU: die Bemessungsspannung
  WireInfo.gmr: der mittlere geometrische Radius
  WireInfo.radius: der Radius
  WireInfo.insulated: {when_true: beschreibt einen isolierten Leiter, when_false: beschreibt einen blanken Leiter}
  WireInfo.insulationMaterial: {noun: der Isolierstoff, values: {treeRetardantCrosslinkedPolyethylene: wasserbaumhemmendes VPE, crosslinkedPolyethylene: VPE, other: sonstige}}
  WireInfo.material: {noun: der Leiterwerkstoff, values: &material {aluminum: Aluminium, copper: Kupfer, cooper: Kupfer, steel: Stahl, lead: Blei}}
  WireInfo.nominalTemperature: die Nenntemperatur
  WireInfo.ratedCurrent: der Bemessungsstrom
  WireInfo.rAC25: der Wechselstromwiderstand bei 25 °C
  WireInfo.rAC75: der Wechselstromwiderstand bei 75 °C
  WireInfo.rDC20: der Gleichstromwiderstand bei 20 °C
  CableInfo.constructionKind: {noun: der Leiteraufbau, values: {stranded: mehrdrähtig, solid: eindrähtig}}
  CableInfo.outerJacketKind: die Außenmantelart
  CableInfo.shieldMaterial: {noun: der Schirmwerkstoff, values: *material}

  # Locations
  Location.PowerSystemResources: {forward: "von {}", backward: "hat {}"}
  Location.CoordinateSystem: {forward: "verwendet {}", backward: "wird von {} verwendet"}
  Location.mainAddress: die Hauptadresse
  CoordinateSystem.crsUrn: {noun: die CRS-URN, plural: CRS-URNs}
  PositionPoint.Location: {forward: "gehört zu {}", backward: "hat {}"}
  PositionPoint.sequenceNumber: die laufende Nummer
  PositionPoint.xPosition: die x-Koordinate
  PositionPoint.yPosition: die y-Koordinate
  PositionPoint.zPosition: die z-Koordinate

  # Diagrams
  Diagram.orientation: {noun: die Ausrichtung, values: {negative: negativ, positive: positiv}}
  Diagram.kind: die Art
  Diagram.link: der Link
  Diagram.PowerSystemResource: {forward: "zeigt {}", backward: "wird in {} gezeigt"}
  DiagramKind.isClickable: {when_true: ist anklickbar, when_false: ist nicht anklickbar}
  DiagramObject.Diagram: {forward: "erscheint in {}", backward: "umfasst {}"}
  DiagramObject.DiagramObjectStyle: {forward: "verwendet {}", backward: "wird von {} verwendet"}
  DiagramObject.IdentifiedObject: {forward: "stellt {} dar", backward: "wird durch {} dargestellt"}
  DiagramObject.rotation: die Drehung
  DiagramObjectPoint.DiagramObject: {forward: "gehört zu {}", backward: "hat {}"}
  DiagramObjectPoint.sequenceNumber: die laufende Nummer
  DiagramObjectPoint.xPosition: die x-Position
  DiagramObjectPoint.yPosition: die y-Position
  TextDiagramObject.text: der Text

  # Distribution feeders
  ACDCTerminal.OperationalLimitSet: {forward: "hat {}", backward: "gilt für {}"}
  ACLineSegment.PerLengthImpedance: {forward: "hat {}", backward: "von {}"}
  ACLineSegmentPhase.ACLineSegment: {forward: "gehört zu {}", backward: "hat {}"}
  ACLineSegmentPhase.phase: die Phase
  ACLineSegmentPhase.sequenceNumber: die laufende Nummer
  ConnectivityNode.OperationalLimitSet: {forward: "hat {}", backward: "gilt für {}"}
  EnergyConsumer.customerCount: die Kundenzahl
  EnergyConsumer.grounded: {when_true: ist geerdet, when_false: ist ungeerdet}
  EnergyConsumer.phaseConnection: {noun: die Schaltungsart, values: *connectionKind}
  EnergyConsumerPhase.EnergyConsumer: {forward: "gehört zu {}", backward: "hat {}"}
  EnergyConsumerPhase.phase: die Phase
  Feeder.NormalEnergizingSubstation: {forward: "wird normalerweise aus {} gespeist", backward: "speist normalerweise {}"}
  IEC61970CIMVersion.date: das Datum
  IEC61970CIMVersion.version: die Versionsnummer
  LinearShuntCompensator.b0PerSection: die Nullsuszeptanz je Stufe
  LinearShuntCompensator.g0PerSection: der Nullleitwert je Stufe
  LinearShuntCompensatorPhase.bPerSection: die Suszeptanz je Stufe
  LinearShuntCompensatorPhase.gPerSection: der Wirkleitwert je Stufe
  NoLoadTest.EnergisedEnd: die gespeiste Wicklung
  NoLoadTest.energisedEndVoltage: die Prüfspannung
  NoLoadTest.excitingCurrent: der Leerlaufstrom
  NoLoadTest.excitingCurrentZero: der Leerlaufstrom im Nullsystem
  NoLoadTest.loss: die Verlustleistung
  NoLoadTest.lossZero: die Verlustleistung im Nullsystem
  PerLengthPhaseImpedance.conductorCount: die Leiterzahl
  PhaseImpedanceData.PhaseImpedance: {forward: "gehört zu {}", backward: "hat {}"}
  PowerElectronicsConnection.controlMode: {noun: die Regelungsart, values: {constantPowerFactor: konstanter Leistungsfaktor, constantReactivePower: konstante Blindleistung}}
  PowerElectronicsConnection.maxIFault: der maximale Fehlerstrom
  PowerElectronicsConnectionPhase.PowerElectronicsConnection: {forward: "gehört zu {}", backward: "hat {}"}
  PowerElectronicsConnectionPhase.phase: die Phase
  PowerSystemResource.Location: {forward: "hat {}", backward: "von {}"}
  PowerTransformer.vectorGroup: die Schaltgruppe
  ProtectedSwitch.breakingCapacity: das Ausschaltvermögen
  RegulatingControl.monitoredPhase: die überwachte Phase
  ShortCircuitTest.EnergisedEnd: die gespeiste Wicklung
  ShortCircuitTest.GroundedEnds: die kurzgeschlossene Wicklung
  ShortCircuitTest.energisedEndStep: die Stufe der gespeisten Wicklung
  ShortCircuitTest.groundedEndStep: die Stufe der kurzgeschlossenen Wicklung
  ShortCircuitTest.leakageImpedance: die Streuimpedanz
  ShortCircuitTest.leakageImpedanceZero: die Streuimpedanz im Nullsystem
  ShortCircuitTest.loss: die Verlustleistung
  ShortCircuitTest.lossZero: die Verlustleistung im Nullsystem
  ShuntCompensator.phaseConnection: {noun: die Schaltungsart, values: *connectionKind}
  ShuntCompensatorPhase.ShuntCompensator: {forward: "gehört zu {}", backward: "hat {}"}
  ShuntCompensatorPhase.maximumSections: die maximale Stufenzahl
  ShuntCompensatorPhase.normalSections: die normale Stufenzahl
  ShuntCompensatorPhase.phase: die Phase
  ShuntCompensatorPhase.sections: die Anzahl eingeschalteter Stufen
  SwitchPhase.Switch: {forward: "gehört zu {}", backward: "hat {}"}
  SwitchPhase.closed: {when_true: ist geschlossen, when_false: ist geöffnet}
  SwitchPhase.normalOpen: {when_true: ist normalerweise geöffnet, when_false: ist normalerweise geschlossen}
  SwitchPhase.phaseSide1: die Phase auf Seite 1
  SwitchPhase.phaseSide2: die Phase auf Seite 2
  TapChanger.ctRating: der Wandlerbemessungsstrom
  TapChanger.ctRatio: die Stromwandlerübersetzung
  TapChanger.initialDelay: die Anfangsverzögerung
  TapChanger.ptRatio: die Spannungswandlerübersetzung
  TapChanger.subsequentDelay: die Folgeverzögerung
  TapChangerControl.lineDropCompensation: {when_true: verwendet eine Leitungskompensation, when_false: verwendet keine Leitungskompensation}
  TapChangerControl.lineDropR: der Kompensationswiderstand
  TapChangerControl.lineDropX: die Kompensationsreaktanz
  TapChangerControl.maxLimitVoltage: die obere Spannungsgrenze
  TapChangerControl.minLimitVoltage: die untere Spannungsgrenze
  TapChangerControl.reverseLineDropR: der Kompensationswiderstand in Gegenrichtung
  TapChangerControl.reverseLineDropX: die Kompensationsreaktanz in Gegenrichtung
  TopologicalNode.TopologicalIsland: {forward: "ist in {}", backward: "enthält {}"}
  TransformerCoreAdmittance.TransformerEnd: {forward: "gehört zu {}", backward: "hat {}"}
  TransformerEnd.rground: der Erdungswiderstand
  TransformerEnd.xground: die Erdungsreaktanz
  TransformerEndInfo.insulationU: der Isolationspegel
  TransformerMeshImpedance.FromTransformerEnd: {forward: "geht von {} aus"}
  TransformerMeshImpedance.ToTransformerEnd: {forward: "führt zu {}"}
  TransformerTank.PowerTransformer: {forward: "gehört zu {}", backward: "hat {}"}
  TransformerTank.TransformerTankInfo: {forward: "hat {}", backward: "gehört zu {}"}
  TransformerTankEnd.TransformerTank: {forward: "gehört zu {}", backward: "hat {}"}
  TransformerTankEnd.orderedPhases: die Phasenfolge
  TransformerTest.basePower: die Bezugsleistung
  TransformerTest.temperature: die Temperatur

paths:
  - {steps: [ConductingEquipment.BaseVoltage, BaseVoltage.nominalVoltage], noun: die Nennspannung}
  - {steps: [VoltageLevel.BaseVoltage, BaseVoltage.nominalVoltage], noun: die Nennspannung}
  - {steps: [TopologicalNode.BaseVoltage, BaseVoltage.nominalVoltage], noun: die Nennspannung}
  - {steps: [isPartTransitive, VoltageLevel.BaseVoltage], noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  - {steps: [^Equipment.EquipmentContainer, ConductingEquipment.BaseVoltage], start: Line, noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  - {steps: [^RotatingMachine.GeneratingUnit, isPartTransitive, VoltageLevel.BaseVoltage], start: GeneratingUnit, noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  - {steps: [^VoltageLevel.Substation, VoltageLevel.BaseVoltage], start: Substation, noun: die Basisspannung, forward: "hat {}", backward: "von {}"}
  - {steps: [connectedTo, isPartTransitive], start: ACLineSegment, forward: "ist mit {} verbunden", backward: "ist mit {} verbunden"}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.v], noun: die berechnete Spannung}
  - {steps: [^SvVoltage.TopologicalNode, SvVoltage.angle], noun: der Spannungswinkel}
  - {steps: [RatioTapChanger.TransformerEnd, PowerTransformerEnd.PowerTransformer], forward: "sitzt an {}", backward: "hat {}"}
  - {steps: [^SvTapStep.TapChanger, SvTapStep.position], noun: die berechnete Stufenstellung}
  - {steps: [^SvShuntCompensatorSections.ShuntCompensator, SvShuntCompensatorSections.sections], noun: die berechnete Stufenzahl}
  - {steps: [^SvStatus.ConductingEquipment, SvStatus.inService], when_true: ist im Lastflussergebnis in Betrieb, when_false: ist im Lastflussergebnis außer Betrieb}
  - {steps: [^SvSwitch.Switch, SvSwitch.open], when_true: ist im Lastflussergebnis geöffnet, when_false: ist im Lastflussergebnis geschlossen}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.p], noun: der Wirkleistungsfluss}
  - {steps: [^SvPowerFlow.Terminal, SvPowerFlow.q], noun: der Blindleistungsfluss}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.Equipment], forward: "betrifft {}", backward: "ist von {} betroffen"}
  - {steps: [^ContingencyElement.Contingency, ContingencyEquipment.contingentStatus], noun: der Ausfallstatus}
  - {steps: [PowerTransformerEnd.PowerTransformer, Equipment.EquipmentContainer], forward: "ist in {}", backward: "enthält {}"}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantCurrent], noun: der stromkonstante Wirkleistungsanteil}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantImpedance], noun: der impedanzkonstante Wirkleistungsanteil}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.pConstantPower], noun: der leistungskonstante Wirkleistungsanteil}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantCurrent], noun: der stromkonstante Blindleistungsanteil}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantImpedance], noun: der impedanzkonstante Blindleistungsanteil}
  - {steps: [EnergyConsumer.LoadResponse, LoadResponseCharacteristic.qConstantPower], noun: der leistungskonstante Blindleistungsanteil}
