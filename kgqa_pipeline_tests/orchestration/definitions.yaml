assets:
  converse_probes:
    by class: false
    checks: []
    group: probes
    parents: [knowledge_graph]
  corpus:
    by class: false
    checks: [answers_are_usable, class_coverage, ids_are_unique, mentions_fit_one_entity, no_machine_text, no_twins_in_train,
      one_text_has_one_answer, property_coverage, templates_have_questions]
    group: corpus
    parents: [questions]
  dialogues:
    by class: false
    checks: []
    group: corpus
    parents: [corpus]
  generated_templates:
    by class: true
    checks: []
    group: templates
    parents: [ontology_statistics]
  knowledge_graph:
    by class: false
    checks: []
    group: graph
    parents: []
  manual_templates:
    by class: true
    checks: []
    group: templates
    parents: [knowledge_graph]
  ontology_statistics:
    by class: true
    checks: []
    group: graph
    parents: [knowledge_graph]
  parameter_bindings:
    by class: true
    checks: []
    group: questions
    parents: [generated_templates, manual_templates]
  questions:
    by class: true
    checks: []
    group: questions
    parents: [generated_templates, manual_templates, parameter_bindings]
jobs: [regenerate]
schedules:
  regenerate_on_schedule: [regenerate, 0 2 * * *, UTC, STOPPED]
sensors:
  check_settings: [RUNNING]
  fail_dead_runs: [RUNNING]
  regenerate_on_change: [regenerate, STOPPED]
