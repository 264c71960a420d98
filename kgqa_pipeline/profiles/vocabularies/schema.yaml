classes:
  Thing: {singular: thing, abstract: true}
  Intangible: {singular: intangible thing, abstract: true}
  StructuredValue: {singular: structured value, abstract: true}
  Person: {singular: person, plural: people, person: true}
  Organization: {singular: organization, frame: organisation}
  Corporation: {singular: company, frame: organisation}
  LocalBusiness: {singular: business, frame: organisation}
  LodgingBusiness: {singular: place to stay, plural: places to stay, frame: organisation}
  FoodEstablishment: {singular: place to eat or drink, plural: places to eat or drink, frame: organisation}
  CafeOrCoffeeShop: {singular: café, frame: organisation}
  PerformingArtsTheater: {singular: theater, frame: place}
  BarOrPub: {singular: bar or pub, plural: bars or pubs, frame: organisation}
  BedAndBreakfast: {singular: bed and breakfast, plural: bed and breakfasts, frame: organisation}
  CollegeOrUniversity: {singular: college or university, plural: colleges or universities, frame: organisation}
  EducationalOrganization: {singular: educational institution, frame: organisation}
  GovernmentOrganization: {singular: government body, frame: organisation}
  NGO: {singular: NGO, frame: organisation}
  MusicGroup: {singular: musical act, frame: organisation}
  PerformingGroup: {singular: performing group, frame: organisation}
  SportsTeam: {singular: team, frame: organisation}
  Place: {singular: place, frame: place}
  AdministrativeArea: {singular: administrative area, frame: place}
  Accommodation: {singular: accommodation, plural: accommodations, frame: place}
  SingleFamilyResidence: {singular: single-family home, frame: place}
  LandmarksOrHistoricalBuildings: {singular: landmark, frame: place}
  TouristAttraction: {singular: tourist attraction, frame: place}
  CivicStructure: {singular: public facility, frame: place}
  CreativeWork: {singular: work, frame: work}
  Book: {singular: book, frame: work}
  Movie: {singular: movie, frame: work}
  Article: {singular: article, frame: work}
  ScholarlyArticle: {singular: scholarly article, frame: work}
  BlogPosting: {singular: blog post, frame: work}
  SocialMediaPosting: {singular: social media post, frame: work}
  DiscussionForumPosting: {singular: forum post, frame: work}
  TVSeries: {singular: TV series, plural: TV series, frame: work}
  TVSeason: {singular: season, frame: work}
  TVEpisode: {singular: episode, frame: work}
  PodcastSeries: {singular: podcast, frame: work}
  PodcastSeason: {singular: season, frame: work}
  PodcastEpisode: {singular: episode, frame: work}
  CreativeWorkSeries: {singular: series, plural: series, frame: work}
  MusicAlbum: {singular: album, frame: work}
  MusicRecording: {singular: recording, frame: work}
  MusicComposition: {singular: composition, frame: work}
  MusicPlaylist: {singular: playlist, frame: work}
  VisualArtwork: {singular: artwork, frame: work}
  PublicationIssue: {singular: issue, frame: work}
  PublicationVolume: {singular: volume, frame: work}
  SoftwareApplication: {singular: application, frame: work}
  SoftwareSourceCode: {singular: code base, frame: work}
  WebSite: {singular: website, frame: work}
  MediaObject: media file
  ImageObject: image
  VideoObject: video
  AudioObject: audio file
  DataDownload: download
  Event: {singular: event, frame: event}
  MusicEvent: {singular: concert, frame: event}
  Order: {singular: order, frame: event}
  TheaterEvent: {singular: performance, frame: event}
  ScreeningEvent: {singular: screening, frame: event}
  ExhibitionEvent: {singular: exhibition, frame: event}
  SportsEvent: {singular: sports event, frame: event}
  CourseInstance: {singular: course session, frame: event}
  ApplyAction: {singular: job application, frame: event}
  BuyAction: {singular: purchase, frame: event}
  SellAction: {singular: sale, frame: event}
  PayAction: {singular: payment, frame: event}
  DonateAction: {singular: donation, frame: event}
  BorrowAction: {singular: loan, frame: event}
  RentAction: {singular: rental, frame: event}
  RegisterAction: {singular: registration, frame: event}
  SubscribeAction: {singular: subscription, frame: event}
  WatchAction: {singular: viewing, frame: event}
  VoteAction: {singular: vote, frame: event}
  ParcelDelivery: {singular: delivery, frame: event}
  LodgingReservation: {singular: booking, frame: event}
  MonetaryGrant: grant
  RealEstateListing: listing
  EducationalOccupationalCredential: qualification
  EducationalOccupationalProgram: program of study
  OrderItem: order line
  AggregateRating: overall rating
  AggregateOffer: range of offers
  PostalAddress: address
  ContactPoint: contact
  GeoCoordinates: map position
  GeoShape: outline
  MonetaryAmount: {singular: sum of money, plural: sums of money}
  PriceSpecification: price
  UnitPriceSpecification: unit price
  QuantitativeValue: quantity
  PropertyValue: attribute
  LocationFeatureSpecification: amenity
  OpeningHoursSpecification: opening period
  NutritionInformation: nutrition label
  HowToStep: step
  DefinedTerm: term
  DefinedTermSet: glossary
  InteractionCounter: interaction count
  BreadcrumbList: {singular: breadcrumb trail, minor: true, bookkeeping: true}
  ListItem: {singular: list item, bookkeeping: true}
  EntryPoint: {singular: entry point, minor: true, bookkeeping: true}
  SearchAction: {singular: search action, minor: true, bookkeeping: true}
properties:
  name: {noun: name, use: name}
  headline: {noun: headline, use: name}
  alternateName: {noun: alternative name, use: alias}
  alternativeHeadline: {noun: alternative headline, use: alias}
  givenName: {noun: first name}
  familyName: {noun: surname}
  additionalName: {noun: middle name}
  honorificPrefix: {noun: honorific, use: code}
  description: {noun: description, use: detail}
  disambiguatingDescription: {noun: short description, use: detail}
  articleBody: {noun: text, use: detail}
  reviewBody: {noun: text, use: detail}
  isbn: {noun: ISBN, use: identifier}
  issn: {noun: ISSN, use: identifier}
  sku: {noun: SKU, use: identifier}
  mpn: {noun: part number, use: identifier}
  gtin: {noun: GTIN, use: identifier}
  gtin13: {noun: barcode number, use: identifier}
  iataCode: {noun: IATA code, use: identifier}
  icaoCode: {noun: ICAO code, use: identifier}
  vatID: {noun: VAT number, use: identifier}
  taxID: {noun: tax number, use: identifier}
  url: {noun: web address, use: detail}
  contentUrl: {noun: file address, use: detail}
  thumbnailUrl: {noun: thumbnail, use: detail, bookkeeping: true}
  image: {noun: image, use: detail}
  sameAs: {noun: reference page, use: detail, bookkeeping: true}
  mainEntityOfPage: {noun: web page, use: detail, bookkeeping: true}
  additionalType: {noun: additional type, bookkeeping: true}
  potentialAction: {noun: possible action, bookkeeping: true}
  position: {noun: position, use: code, bookkeeping: true}
  encodingFormat: {noun: file format, use: code}
  email: {noun: email address, use: detail}
  telephone: {noun: phone number, use: detail}
  streetAddress: {noun: street address, use: detail}
  addressLocality: {noun: city, use: code}
  addressRegion: {noun: region, use: code}
  addressCountry: {noun: country, use: code}
  postalCode: {noun: postal code, use: code}
  geo: {noun: map position}
  latitude: {noun: latitude, use: detail}
  longitude: {noun: longitude, use: detail}
  hasMap: {noun: map, use: detail}
  containedInPlace: {forward: "are in {}", backward: "contain {}", frame: inside}
  containedIn: {forward: "are in {}", backward: "contain {}", frame: inside}
  areaServed: {noun: service area, forward: "serve {}", backward: "are served by {}"}
  birthPlace: {noun: birthplace, forward: "were born in {}"}
  deathPlace: {noun: place of death, plural: places of death, forward: "died in {}"}
  homeLocation: {noun: place of residence, plural: places of residence, forward: "live in {}"}
  workLocation: {noun: workplace, forward: "work in {}"}
  foundingLocation: {noun: founding place, forward: "were founded in {}"}
  locationCreated: {noun: place of creation, plural: places of creation, forward: "were created in {}"}
  contentLocation: {noun: featured place, forward: "feature {}", backward: "are featured in {}"}
  countryOfOrigin: {noun: country of origin, plural: countries of origin, forward: "come from {}"}
  worksFor: {noun: employer, forward: "work for {}", backward: "employ {}"}
  alumniOf: {noun: alma mater, forward: "studied at {}"}
  affiliation: {noun: affiliation, forward: "are affiliated with {}"}
  memberOf: {noun: membership, forward: "are members of {}", backward: "have {} as a member"}
  spouse: {noun: spouse, forward: "are married to {}"}
  children: {noun: child, plural: children}
  knowsAbout: {noun: area of expertise, plural: areas of expertise, forward: "know about {}"}
  knowsLanguage: {noun: spoken language, forward: "speak {}", backward: "are spoken by {}"}
  hasOccupation: {noun: occupation}
  hasCredential: {noun: qualification, forward: "hold {}", backward: "are held by {}"}
  award: {noun: award, forward: "won {}", backward: "that {} won"}
  hiringOrganization: {noun: employer, forward: "were posted by {}", backward: "posted {}"}
  jobLocation: {noun: location, forward: "are based in {}"}
  relevantOccupation: {noun: occupation}
  occupationalCategory: {noun: category, use: code}
  totalJobOpenings: {noun: number of openings, use: amount}
  baseSalary: {noun: salary, frame: money}
  educationRequirements: {noun: required education}
  experienceRequirements: {noun: required experience}
  typicalAgeRange: {noun: age range, use: code}
  eventAttendanceMode: {noun: attendance mode, use: code}
  availability: {noun: availability, plural: availability, use: code}
  coursePrerequisites: {noun: prerequisite, forward: "require {}", backward: "are required for {}"}
  hasCourseInstance: {noun: session}
  productionCompany: {noun: production company, forward: "were produced by {}", backward: "produced {}"}
  recordLabel: {noun: record label, forward: "were released by {}", backward: "released {}"}
  funder: {noun: funder, forward: "are funded by {}", backward: "fund {}"}
  homeTeam: {noun: home team}
  awayTeam: {noun: away team}
  underName: {noun: holder, forward: "are held by {}", backward: "hold {}"}
  reservationFor: {forward: "are for {}"}
  suitableForDiet: {noun: diet, forward: "are suitable for {}"}
  parentOrganization: {noun: parent organization, forward: "are part of {}", backward: "include {}"}
  isPartOf: {forward: "are part of {}", backward: "include {}"}
  about: {noun: subject, forward: "are about {}"}
  mainEntity: {noun: main subject, forward: "are mainly about {}"}
  citation: {noun: citation, forward: "cite {}", backward: "are cited by {}"}
  isBasedOn: {noun: source, forward: "are based on {}"}
  exampleOfWork: {forward: "are versions of {}"}
  translationOfWork: {forward: "are translations of {}"}
  actor: {noun: actor, forward: "feature {}", backward: "appear in {}"}
  byArtist: {noun: artist, forward: "are by {}", backward: "recorded {}"}
  musicBy: {noun: composer, forward: "have music by {}", backward: "composed the music of {}"}
  inAlbum: {noun: album, forward: "are on {}", backward: "include {}"}
  partOfSeries: {noun: series, plural: series, forward: "are part of {}", backward: "include {}"}
  partOfSeason: {noun: season, forward: "are part of {}", backward: "include {}"}
  superEvent: {forward: "are part of {}", backward: "include {}"}
  performer: {noun: performer, forward: "feature {}", backward: "perform at {}"}
  attendee: {noun: attendee, forward: "were attended by {}", backward: "attended {}"}
  workPerformed: {noun: work, forward: "present {}", backward: "are performed at {}"}
  itemReviewed: {noun: subject, forward: "are about {}"}
  itemOffered: {noun: offered item, forward: "are for {}"}
  orderedItem: {noun: item, forward: "are for {}", backward: "are in {}"}
  offers: {noun: offer}
  makesOffer: {noun: offer, forward: "make {}", backward: "are made by {}"}
  seller: {noun: seller}
  inLanguage: {noun: language, use: code}
  keywords: {noun: keyword, use: code}
  dateCreated: {noun: creation date}
  datePublished: {noun: publication date, bookkeeping: false}
  datePosted: {noun: posting date, bookkeeping: false}
  dateModified: {noun: modification date, bookkeeping: true}
  sdDatePublished: {noun: publication date of the record, plural: publication dates of the record, bookkeeping: true}
  validFrom: {noun: start of validity, plural: starts of validity}
  validThrough: {noun: expiry date}
  priceValidUntil: {noun: price expiry date}
  opens: {noun: opening time}
  closes: {noun: closing time}
  dayOfWeek: {noun: day of the week, plural: days of the week, use: code}
  openingHoursSpecification: {noun: opening period}
  checkinTime: {noun: check-in time}
  checkoutTime: {noun: check-out time}
  prepTime: {noun: preparation time}
  cookTime: {noun: cooking time}
  recipeIngredient: {noun: ingredient}
  recipeCuisine: {noun: cuisine, use: code}
  recipeCategory: {noun: category, use: code}
  recipeYield: {noun: yield}
  servesCuisine: {noun: cuisine, use: code}
  amenityFeature: {noun: amenity}
  additionalProperty: {noun: attribute}
  price: {noun: price, use: measure, frame: money}
  lowPrice: {noun: lowest price, use: measure, frame: money}
  highPrice: {noun: highest price, use: measure, frame: money}
  priceCurrency: {noun: currency, use: code}
  priceRange: {noun: price range, use: code}
  priceSpecification: {noun: price}
  itemCondition: {noun: condition, use: code}
  orderQuantity: {noun: quantity, use: amount, frame: items}
  unitCode: {noun: unit code, use: code, bookkeeping: true}
  unitText: {noun: unit, use: code}
  aggregateRating: {noun: overall rating}
  reviewRating: {noun: rating}
  ratingValue: {noun: rating, use: measure}
  bestRating: {noun: top of the rating scale, plural: tops of the rating scale, use: detail, bookkeeping: true}
  worstRating: {noun: bottom of the rating scale, plural: bottoms of the rating scale, use: detail, bookkeeping: true}
  ratingCount: {noun: number of ratings, use: amount}
  reviewCount: {noun: number of reviews, use: amount}
  commentCount: {noun: number of comments, use: amount}
  numTracks: {noun: number of tracks, use: amount}
  numberOfBathroomsTotal: {noun: number of bathrooms, use: amount}
  floorSize: {noun: floor area, frame: area}
  maximumAttendeeCapacity: {noun: capacity, use: amount}
  marginOfError: {noun: margin of error, plural: margins of error, use: measure}
  isAccessibleForFree: {when_true: are free to access, when_false: are not free to access}
  petsAllowed: {when_true: allow pets, when_false: do not allow pets}
  smokingAllowed: {when_true: allow smoking, when_false: do not allow smoking}
  acceptsReservations: {when_true: take reservations, when_false: do not take reservations}
  publicAccess: {when_true: are open to the public, when_false: are closed to the public}
inverses:
  containsPlace: containedInPlace
  hasPart: isPartOf
  subEvent: superEvent
  subOrganization: parentOrganization
  alumni: alumniOf
  member: memberOf
  subjectOf: about
  workExample: exampleOfWork
  workTranslation: translationOfWork
  offeredBy: makesOffer
paths:
  - {steps: [address, streetAddress], noun: street address, use: detail}
  - {steps: [address, addressLocality], noun: city, use: code}
  - {steps: [address, addressRegion], noun: region, use: code}
  - {steps: [address, addressCountry], noun: country, use: code}
  - {steps: [address, postalCode], noun: postal code, use: code}
  - {steps: [location|jobLocation, address, addressLocality], noun: city, use: code}
  - {steps: [geo, latitude], noun: latitude, use: detail}
  - {steps: [geo, longitude], noun: longitude, use: detail}
  - {steps: [geo, elevation], noun: elevation, use: measure, frame: height}
  - {steps: [contactPoint, telephone], noun: contact phone number, use: detail}
  - {steps: [contactPoint, email], noun: contact email address, use: detail}
  - {steps: [offers, price], noun: price, use: measure, frame: money}
  - {steps: [offers, priceSpecification, price], noun: price, use: measure, frame: money}
  - {steps: [priceSpecification, price], noun: price, use: measure, frame: money}
  - {steps: [offers, lowPrice], noun: lowest price, use: measure, frame: money}
  - {steps: [offers, highPrice], noun: highest price, use: measure, frame: money}
  - {steps: [offers, availability], noun: availability, plural: availability, use: code}
  - {steps: [offers, seller|offeredBy], noun: seller, forward: "are offered by {}", backward: "offer {}"}
  - {steps: [makesOffer, itemOffered], forward: "offer {}", backward: "are offered by {}"}
  - {steps: [aggregateRating, ratingValue], noun: rating, use: measure}
  - {steps: [aggregateRating, ratingCount], noun: number of ratings, use: amount}
  - {steps: [aggregateRating, reviewCount], noun: number of reviews, use: amount}
  - {steps: [reviewRating, ratingValue], noun: rating, use: measure}
  - {steps: [starRating, ratingValue], noun: star rating, use: measure}
  - {steps: [review, author], noun: reviewer, forward: "were reviewed by {}", backward: "reviewed {}"}
  - {steps: [orderedItem, orderedItem], forward: "include {}", backward: "were ordered in {}"}
  - {steps: [nutrition, calories], noun: calorie count}
  - {steps: [nutrition, proteinContent], noun: protein content}
  - {steps: [nutrition, fatContent], noun: fat content}
  - {steps: [nutrition, carbohydrateContent], noun: carbohydrate content}
  - {steps: [nutrition, sugarContent], noun: sugar content}
  - {steps: [nutrition, fiberContent], noun: fiber content}
  - {steps: [nutrition, sodiumContent], noun: sodium content}
  - {steps: [nutrition, servingSize], noun: serving size}
