# CIDOC CRM. A term is known by its code, so E22_Man-Made_Object and E22_Human-Made_Object share an entry.
classes:
  E1_CRM_Entity: {singular: entity, abstract: true}
  E2_Temporal_Entity: {singular: occurrence, abstract: true}
  E3_Condition_State: condition
  E4_Period: {singular: period, frame: event}
  E5_Event: {singular: event, frame: event}
  E6_Destruction: {singular: destruction, frame: event}
  E7_Activity: {singular: activity, frame: event}
  E8_Acquisition: {singular: acquisition, frame: event}
  E9_Move: {singular: move, frame: event}
  E10_Transfer_of_Custody: {singular: change of custody, plural: changes of custody, frame: event}
  E11_Modification: {singular: modification, frame: event}
  E12_Production: {singular: production event, frame: event}
  E13_Attribute_Assignment: attribution
  E14_Condition_Assessment: {singular: condition check, frame: event}
  E15_Identifier_Assignment: {singular: identifier assignment, bookkeeping: true}
  E16_Measurement: {singular: measurement, frame: event}
  E17_Type_Assignment: classification
  E18_Physical_Thing: physical thing
  E19_Physical_Object: physical object
  E20_Biological_Object: biological object
  E21_Person: {singular: person, plural: people, person: true}
  E22_Human-Made_Object: {singular: object, person: false, frame: work}
  E24_Physical_Human-Made_Thing: {singular: artefact, frame: work}
  E25_Human-Made_Feature: human-made feature
  E26_Physical_Feature: physical feature
  E27_Site: {singular: site, frame: place}
  E28_Conceptual_Object: {singular: conceptual object, abstract: true}
  E29_Design_or_Procedure: {singular: design or procedure, plural: designs or procedures}
  E31_Document: {singular: document, frame: work}
  E32_Authority_Document: authority file
  E33_Linguistic_Object: text
  E33_E41_Linguistic_Appellation: {singular: name, bookkeeping: true}
  E34_Inscription: inscription
  E35_Title: {singular: title, bookkeeping: true}
  E36_Visual_Item: {singular: image, frame: work}
  E38_Image: {singular: image, frame: work}
  E39_Actor: {singular: person or group, plural: people or groups, person: true}
  E40_Legal_Body: {singular: institution, person: false, frame: organisation}
  E41_Appellation: {singular: name, bookkeeping: true}
  E42_Identifier: {singular: identifier, bookkeeping: true}
  E52_Time-Span: {singular: time span, bookkeeping: true}
  E53_Place: {singular: place, frame: place}
  E54_Dimension: dimension
  E55_Type: category
  E56_Language: language
  E57_Material: material
  E58_Measurement_Unit: unit
  E63_Beginning_of_Existence: {singular: beginning, frame: event}
  E64_End_of_Existence: {singular: ending, frame: event}
  E65_Creation: {singular: creation event, frame: event}
  E66_Formation: {singular: founding, frame: event}
  E67_Birth: {singular: birth, frame: event}
  E68_Dissolution: {singular: dissolution, frame: event}
  E69_Death: {singular: death, frame: event}
  E70_Thing: {singular: thing, abstract: true}
  E71_Human-Made_Thing: {singular: human-made thing, abstract: true}
  E72_Legal_Object: {singular: legal object, abstract: true}
  E73_Information_Object: {singular: work, frame: work}
  E74_Group: {singular: group, person: false, frame: organisation}
  E77_Persistent_Item: {singular: lasting item, abstract: true}
  E78_Curated_Holding: collection
  E82_Actor_Appellation: {singular: name, person: false, bookkeeping: true}
  E84_Information_Carrier: {singular: item, frame: work}
  E89_Propositional_Object: {singular: piece of content, plural: pieces of content, abstract: true}
  E90_Symbolic_Object: {singular: symbolic object, abstract: true}
  E96_Purchase: {singular: purchase, frame: event}
  E97_Monetary_Amount: {singular: sum of money, plural: sums of money}
properties:
  P1_is_identified_by: {noun: identifier, forward: "are identified by {}", backward: "identify {}"}
  P2_has_type: {noun: category, forward: "are classed as {}"}
  P3_has_note: {noun: note, use: detail}
  P4_has_time-span: {noun: time span}
  P7_took_place_at: {noun: place, forward: "happened in {}"}
  P9_consists_of: {forward: "include {}", backward: "are part of {}"}
  P10_falls_within: {forward: "fall within {}"}
  P11_had_participant: {noun: participant, forward: "involved {}", backward: "participated in {}"}
  P12_occurred_in_the_presence_of: {forward: "happened in the presence of {}", backward: "were present at {}"}
  P14_carried_out_by: {forward: "were carried out by {}"}
  P15_was_influenced_by: {noun: influence, forward: "were influenced by {}", backward: "influenced {}"}
  P16_used_specific_object: {forward: "used {}", backward: "were used in {}"}
  P21_had_general_purpose: {noun: purpose}
  P22_transferred_title_to: {noun: new owner}
  P23_transferred_title_from: {noun: previous owner}
  P24_transferred_title_of: {forward: "transferred {}", backward: "were transferred in {}"}
  P25_moved: {forward: "moved {}", backward: "were moved in {}"}
  P26_moved_to: {noun: destination}
  P27_moved_from: {noun: starting point}
  P28_custody_surrendered_by: {noun: previous keeper}
  P29_custody_received_by: {noun: new keeper}
  P30_transferred_custody_of: {forward: "have handed over {}", backward: "were handed over in {}"}
  P31_has_modified: {forward: "modified {}", backward: "were modified in {}"}
  P32_used_general_technique: {noun: technique}
  P33_used_specific_technique: {noun: procedure}
  P39_measured: {forward: "measured {}", backward: "were measured in {}"}
  P40_observed_dimension: {noun: result}
  P41_classified: {forward: "classify {}", backward: "are classified by {}"}
  P42_assigned: {noun: category, forward: "assign {}", backward: "are assigned by {}"}
  P43_has_dimension: {noun: dimension}
  P44_has_condition: {noun: condition}
  P45_consists_of: {noun: material, forward: "are made of {}"}
  P46_is_composed_of: {forward: "include {}", backward: "are part of {}"}
  P48_has_preferred_identifier: {noun: main identifier}
  P49_has_former_or_current_keeper: {noun: past or present keeper, forward: "have been kept by {}"}
  P50_has_current_keeper: {noun: keeper, forward: "are kept by {}", backward: "keep {}"}
  P51_has_former_or_current_owner: {noun: past or present owner, forward: "have belonged to {}"}
  P52_has_current_owner: {noun: owner, forward: "are owned by {}", backward: "own {}"}
  P53_has_former_or_current_location: {noun: past or present location, forward: "have been in {}"}
  P54_has_current_permanent_location: {noun: permanent location}
  P55_has_current_location: {noun: current location, forward: "are kept in {}"}
  P56_bears_feature: {forward: "bear {}", backward: "are found on {}"}
  P57_has_number_of_parts: {noun: number of parts, use: measure}
  P62_depicts: {noun: subject, forward: "depict {}", backward: "are depicted in {}"}
  P65_shows_visual_item: {noun: image, forward: "show {}", backward: "are shown on {}"}
  P67_refers_to: {forward: "refer to {}", backward: "are mentioned in {}"}
  P70_documents: {forward: "document {}", backward: "are documented in {}"}
  P71_lists: {forward: "list {}", backward: "are listed in {}"}
  P72_has_language: {noun: language, forward: "are written in {}"}
  P74_has_current_or_former_residence: {noun: past or present residence, forward: "have resided in {}"}
  P76_has_contact_point: {noun: contact address}
  P79_beginning_is_qualified_by: {noun: note on the start, plural: notes on the start, use: detail}
  P80_end_is_qualified_by: {noun: note on the end, plural: notes on the end, use: detail}
  P81a_end_of_the_begin: {noun: latest start date}
  P81b_begin_of_the_end: {noun: earliest end date}
  P82_at_some_time_within: {noun: date}
  P82a_begin_of_the_begin: {noun: start date}
  P82b_end_of_the_end: {noun: end date}
  P86_falls_within: {forward: "fall within {}"}
  P89_falls_within: {forward: "are in {}", backward: "contain {}", frame: inside}
  P90_has_value: {noun: value}
  P91_has_unit: {noun: unit}
  P92_brought_into_existence: {forward: "mark the beginning of {}", backward: "originated in {}"}
  P93_took_out_of_existence: {forward: "mark the end of {}", backward: "ended with {}"}
  P94_has_created: {forward: "created {}", backward: "were created in {}"}
  P95_has_formed: {forward: "founded {}", backward: "were founded in {}"}
  P96_by_mother: {noun: mother}
  P97_from_father: {noun: father}
  P98_brought_into_life: {forward: "mark the birth of {}"}
  P100_was_death_of: {forward: "mark the death of {}"}
  P102_has_title: {noun: title}
  P104_is_subject_to: {noun: right, forward: "are subject to {}", backward: "apply to {}"}
  P105_right_held_by: {noun: rights holder}
  P106_is_composed_of: {forward: "include {}", backward: "are part of {}"}
  P107_has_current_or_former_member: {noun: member, forward: "include {}", backward: "belong to {}"}
  P108_has_produced: {forward: "produced {}", backward: "were made in {}"}
  P109_has_current_or_former_curator: {noun: past or present curator, forward: "have been curated by {}", backward: "curated {}"}
  P126_employed: {noun: material}
  P127_has_broader_term: {noun: broader category, forward: "fall directly under {}"}
  P128_carries: {forward: "carry {}", backward: "are carried by {}"}
  P129_is_about: {noun: subject, forward: "are about {}"}
  P130_shows_features_of: {forward: "show features of {}"}
  P131_is_identified_by: {noun: name}
  P138_represents: {forward: "show {}", backward: "are shown in {}"}
  P140_assigned_attribute_to: {forward: "are about {}"}
  P141_assigned: {noun: assigned value}
  P148_has_component: {forward: "include {}", backward: "are part of {}"}
  P152_has_parent: {noun: parent}
  P168_place_is_defined_by: {noun: geometry, use: detail}
  P179_had_sales_price: {noun: price}
  P180_has_currency: {noun: currency}
  P190_has_symbolic_content: {noun: text}
inverses:
  P1i_identifies: P1_is_identified_by
  P2i_is_type_of: P2_has_type
  P7i_witnessed: P7_took_place_at
  P9i_forms_part_of: P9_consists_of
  P10i_contains: P10_falls_within
  P11i_participated_in: P11_had_participant
  P12i_was_present_at: P12_occurred_in_the_presence_of
  P14i_performed: P14_carried_out_by
  P15i_influenced: P15_was_influenced_by
  P16i_was_used_for: P16_used_specific_object
  P24i_changed_ownership_through: P24_transferred_title_of
  P25i_moved_by: P25_moved
  P30i_custody_transferred_through: P30_transferred_custody_of
  P31i_was_modified_by: P31_has_modified
  P39i_was_measured_by: P39_measured
  P41i_was_classified_by: P41_classified
  P42i_was_assigned_by: P42_assigned
  P45i_is_incorporated_in: P45_consists_of
  P46i_forms_part_of: P46_is_composed_of
  P49i_is_former_or_current_keeper_of: P49_has_former_or_current_keeper
  P50i_is_current_keeper_of: P50_has_current_keeper
  P51i_is_former_or_current_owner_of: P51_has_former_or_current_owner
  P52i_is_current_owner_of: P52_has_current_owner
  P55i_currently_holds: P55_has_current_location
  P62i_is_depicted_by: P62_depicts
  P65i_is_shown_by: P65_shows_visual_item
  P67i_is_referred_to_by: P67_refers_to
  P70i_is_documented_in: P70_documents
  P71i_is_listed_in: P71_lists
  P89i_contains: P89_falls_within
  P92i_was_brought_into_existence_by: P92_brought_into_existence
  P93i_was_taken_out_of_existence_by: P93_took_out_of_existence
  P94i_was_created_by: P94_has_created
  P95i_was_formed_by: P95_has_formed
  P98i_was_born: P98_brought_into_life
  P100i_died_in: P100_was_death_of
  P106i_forms_part_of: P106_is_composed_of
  P107i_is_current_or_former_member_of: P107_has_current_or_former_member
  P108i_was_produced_by: P108_has_produced
  P127i_has_narrower_term: P127_has_broader_term
  P128i_is_carried_by: P128_carries
  P129i_is_subject_of: P129_is_about
  P138i_has_representation: P138_represents
  P140i_was_attributed_by: P140_assigned_attribute_to
  P148i_is_component_of: P148_has_component
paths:
  - {steps: [P108i, P14], noun: maker, forward: "were made by {}", backward: "made {}"}
  - {steps: [P108i, P9, P14], noun: contributor, forward: "were made in part by {}", backward: "worked on {}"}
  - {steps: [P108i, P7], noun: place of production, plural: places of production, forward: "were made in {}"}
  - {steps: [P108i, P32], noun: technique}
  - {steps: [P108i, P4, P82a|P82], noun: production date}
  - {steps: [P108i, P4, P82b], noun: completion date}
  - {steps: [P108i, P4, rdfs:label], noun: date, use: detail}
  - {steps: [P94i, P14], noun: creator, forward: "were created by {}", backward: "created {}"}
  - {steps: [P94i, P7], noun: place of creation, plural: places of creation, forward: "were created in {}"}
  - {steps: [P94i, P4, P82a|P82], noun: creation date, bookkeeping: false}
  - {steps: [P98i, P7], noun: birthplace, forward: "were born in {}"}
  - {steps: [P98i, P4, P82a|P82], noun: birth date}
  - {steps: [P98i, P96], noun: mother}
  - {steps: [P98i, P97], noun: father}
  - {steps: [P100i, P7], noun: place of death, plural: places of death, forward: "died in {}"}
  - {steps: [P100i, P4, P82a|P82], noun: death date}
  - {steps: [P95i, P7], noun: founding place, forward: "were founded in {}"}
  - {steps: [P95i, P14], noun: founder, forward: "were founded by {}", backward: "founded {}"}
  - {steps: [P95i, P4, P82a|P82], noun: founding date}
  - {steps: [P92i, P7], noun: place of origin, plural: places of origin, forward: "originated in {}"}
  - {steps: [P92i, P4, P82a|P82], noun: date of origin, plural: dates of origin}
  - {steps: [P93i, P4, P82a|P82], noun: end date}
  # Collections give artists as actors, and use the general events for their births and deaths.
  - {start: E21|E39, steps: [P92i, P7], noun: birthplace, forward: "were born in {}"}
  - {start: E21|E39, steps: [P92i, P4, P82a|P82], noun: birth date}
  - {start: E21|E39, steps: [P93i, P7], noun: place of death, plural: places of death, forward: "died in {}"}
  - {start: E21|E39, steps: [P93i, P4, P82a|P82], noun: death date}
  - {start: E40|E74, steps: [P92i, P7], noun: founding place, forward: "were founded in {}"}
  - {start: E40|E74, steps: [P92i, P4, P82a|P82], noun: founding date}
  - {start: E40|E74, steps: [P93i, P7], noun: place of dissolution, plural: places of dissolution, forward: "were dissolved in {}"}
  - {start: E40|E74, steps: [P93i, P4, P82a|P82], noun: dissolution date}
  - {steps: [P4, P82a], noun: start date}
  - {steps: [P4, P82b], noun: end date}
  - {steps: [P4, P82], noun: date}
  - {steps: [P24i, P22], noun: acquirer, forward: "were acquired by {}", backward: "acquired {}"}
  - {steps: [P24i, P23], noun: previous owner, forward: "were acquired from {}"}
  - {steps: [P24i, P4, P82a|P82], noun: acquisition date}
  - {steps: [P41i, P42], noun: classification, forward: "are classified as {}"}
  - {steps: [P65, P138], noun: subject, forward: "show {}", backward: "are shown on {}"}
  - {steps: [P102, P190|rdf:value|rdfs:label], noun: title, use: name}
  - {steps: [P131, P190|rdf:value|rdfs:label], noun: name, use: name}
  - {steps: [P48, P190|rdf:value|rdfs:label], noun: main identifier, use: identifier}
  - {steps: [P1, P190|rdf:value], noun: identifier, use: identifier}
  - {steps: [P67i, P190|rdf:value], noun: note, use: detail}
