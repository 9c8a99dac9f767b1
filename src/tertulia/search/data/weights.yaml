# Linear models over the signs of documents, sections and units, written by training/reading/fit.py.
by_words:
  document: {at_hand: 2.8, at_hand_chatty: 0.2, at_hand_unspecific: 1.5, beside_best: 0.32, best_frequency: 4.31, blurb_coverage: 0.1,
    dated_as_asked: 2.58, document_frequency: 0.34, document_lacks_name: -1.36, document_names_matter: 1.12, document_rarity: 0.45,
    document_tells_matter: 1.4, evoked_in_document: 1.1, is_long: -0.66, latest_wanted: 0.98, outline_coverage: 1.21, overview_cosine: 2.5,
    rare_frequency: 0.27, read_lately: 1.0, story_in_blurb: 1.45, story_in_document: 3.07, title_coverage: 0.42, title_named: 2.0,
    title_rarity: 0.52}
  in_page: {asks_a_fact: -0.47, at_hand: 0.19, at_hand_has_words: 0.16, at_hand_unspecific: 0.57, bias: -3.94, blurb_coverage: 0.25,
    document_chance: 2.72, evoked_in_blurb: 0.49, evoked_in_document: 0.57, heading_named: 0.87, how_to_in_title: 0.62,
    lacks_price: -2.44, only_the_subject: 0.4, opens_named_section: 0.31, outline_coverage: 1.07, question_length: -0.04,
    rare_frequency: 0.32, site_lacks_concept: -0.74, site_lacks_noun: -0.33, site_lacks_share: -0.04, small_site: 1.01,
    story_in_blurb: 0.65, story_in_document: 0.56, subject_in_blurb: 1.25, subject_is_the_title: 1.56, tells_a_story: 0.84,
    title_coverage: 0.11, title_rarity: 0.44, unit_lacks_case: -0.59, unit_lacks_name: -0.03, unit_lacks_nouns: -0.22, unit_lacks_word: -0.15}
  in_unit: {asks_a_fact: -0.05, at_hand: 0.1, at_hand_chatty: 0.09, at_hand_unspecific: 0.23, before_coverage: 0.01, bias: -2.79,
    context_coverage: 0.3, dated_as_asked: 0.33, defines: 0.62, document_chance: 1.18, document_frequency: 0.33, document_lacks_word: -0.08,
    document_tells_matter: 0.41, earlier_in_section: 0.16, ellipsis_filled: 0.29, evoked_in_section: 0.14, evoked_in_unit: 0.2,
    heading_coverage: 0.53, is_fragment: -0.38, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.42, lacks_price: -3.3,
    leaning_coverage: 0.2, names_given: 0.15, only_the_subject: 0.04, opening_defines: 0.19, opens_named_section: 0.84,
    question_length: 0.17, rare_frequency: 0.26, section_names_matter: 0.19, section_tells_matter: 0.13, site_lacks_concept: -0.44,
    site_lacks_noun: -0.55, site_lacks_share: -0.23, small_site: 0.49, story_in_blurb: 0.25, story_in_section: 0.26, story_in_unit: 0.13,
    subject_in_blurb: 0.22, subject_is_the_title: 0.09, tells_a_story: 0.07, tells_matter: 0.27, title_rarity: 0.2, unit_chance: 1.88,
    unit_lacks_case: -0.5, unit_lacks_figure: -0.41, unit_lacks_nouns: -0.41, unit_lacks_word: -0.45, word_pairs: 0.43}
  relevance: {asks_a_fact: -0.03, at_hand: 0.57, at_hand_chatty: 0.08, at_hand_unspecific: 0.51, best_cosine: 0.12, best_frequency: 0.69,
    bias: 0.4, code_wanted: 0.07, defines: 0.09, document_chance: 1.39, document_frequency: 0.09, document_names_matter: 0.47,
    document_tells_matter: 0.16, earlier_in_document: 0.3, ellipsis_filled: 0.02, evoked_in_document: 0.33, heading_coverage: 0.37,
    heading_named: 0.48, how_to_in_title: 0.33, is_fragment: -0.1, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.4,
    lacks_price: -1.57, only_the_subject: 0.24, opening_defines: 0.07, opens_named_section: 0.72, outline_coverage: 0.35,
    overview_cosine: 0.12, question_length: -0.5, rare_frequency: 1.3, section_cosine: 0.12, section_frequency: 0.44, section_has_code: 0.38,
    section_names_matter: 0.32, section_tells_matter: 0.18, site_lacks_concept: -0.16, site_lacks_noun: -0.32, site_lacks_share: -0.72,
    small_site: 0.79, story_in_blurb: 0.53, story_in_document: 0.43, story_in_section: 0.4, story_in_unit: 0.3, subject_in_blurb: 0.16,
    subject_is_the_title: 0.19, tells_a_story: 0.68, tells_matter: 0.12, title_coverage: 0.13, title_named: 0.83, title_rarity: 1.04,
    unit_chance: 0.4, unit_lacks_case: -0.77, unit_lacks_figure: -0.11, unit_lacks_name: -0.04, unit_lacks_nouns: -0.28,
    unit_lacks_word: -0.02, word_pairs: 1.4}
  section: {earlier_in_section: 0.81, evoked_in_section: 0.98, heading_coverage: 1.18, heading_named: 0.92, is_summary: -3.32,
    opening_defines: 0.5, section_coverage: 2.8, section_frequency: 4.56, section_has_code: 0.69, section_names_matter: 1.51,
    section_tells_matter: 1.72, story_in_section: 1.37}
  unit: {asked_coverage: 0.24, asked_mass: 1.79, before_coverage: 1.14, code_wanted: 1.33, context_coverage: 1.23, coverage: 0.59,
    defines: 2.33, earlier_in_unit: 0.13, ellipsis_filled: 0.19, evoked_in_unit: 0.8, is_bare_code: -0.23, is_fragment: -0.7,
    is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.31, lacks_kind: -1.61, lacks_price: -1.72, leaning_coverage: 0.27,
    length: 1.32, list_wanted: 0.32, names_given: 0.25, opens_named_section: 1.19, section: 0.46, story_in_unit: 1.09, tells_matter: 1.0,
    unit_among: 0.06, word_pairs: 1.33}
with_models:
  document: {at_hand: 2.95, at_hand_chatty: 0.11, at_hand_unspecific: 1.83, beside_best: 0.45, best_cosine: 4.7, best_frequency: 3.3,
    blurb_coverage: 0.12, dated_as_asked: 2.56, document_coverage: 0.16, document_frequency: 0.09, document_lacks_name: -1.37,
    document_names_matter: 0.98, document_rarity: 0.59, document_tells_matter: 1.34, evoked_in_blurb: 0.02, evoked_in_document: 1.19,
    is_long: -0.65, latest_wanted: 0.88, outline_coverage: 0.77, overview_cosine: 0.95, read_lately: 1.0, story_in_blurb: 1.42,
    story_in_document: 3.03, title_coverage: 0.58, title_named: 1.15, title_rarity: 0.46}
  in_page: {asks_a_fact: -0.89, at_hand: 0.13, at_hand_has_words: 0.25, at_hand_unspecific: 0.1, bias: -3.84, document_chance: 1.87,
    document_lacks_word: -0.25, document_tells_matter: 0.12, evoked_in_blurb: 0.95, evoked_in_document: 0.41, evoked_in_unit: 0.19,
    heading_coverage: 0.21, heading_named: 0.89, how_to_in_title: 1.22, is_fragment: -0.12, lacks_price: -3.12, list_wanted: 0.16,
    only_the_subject: 0.88, opens_named_section: 0.97, outline_coverage: 0.52, overview_cosine: 0.41, question_length: -0.07,
    rare_frequency: 0.48, section_cosine: 0.09, site_lacks_concept: -0.47, site_lacks_share: -0.62, small_site: 1.48, story_in_document: 0.85,
    story_in_section: 0.28, story_in_unit: 0.03, subject_in_blurb: 0.15, subject_is_the_title: 2.39, tells_a_story: 0.93,
    title_rarity: 0.87, unit_chance: 0.72, unit_lacks_case: -0.76, unit_lacks_word: -0.09}
  in_unit: {asks_a_fact: 0.27, at_hand: 0.04, at_hand_chatty: 0.08, at_hand_unspecific: 0.7, before_coverage: 0.17, bias: -2.14,
    dated_as_asked: 0.15, defines: 0.11, document_chance: 1.79, document_lacks_name: -0.03, document_tells_matter: 0.29,
    earlier_in_section: 0.16, ellipsis_filled: 0.04, evoked_in_section: 0.15, evoked_in_unit: 0.94, heading_coverage: 0.47,
    heading_named: 0.41, is_doubted: -0.57, is_fragment: -0.1, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.23, lacks_price: -2.72,
    leaning_coverage: 0.02, list_wanted: 0.1, only_the_subject: -0.02, opening_defines: 0.43, opens_named_section: 0.81,
    question_length: -0.06, rare_frequency: 0.15, reader: 0.47, section_cosine: 0.63, section_names_matter: 0.18, section_tells_matter: 0.21,
    site_lacks_concept: -0.36, site_lacks_noun: -0.15, site_lacks_share: -0.11, small_site: 0.67, story_in_unit: 0.25, subject_in_blurb: 0.45,
    subject_is_the_title: 0.1, tells_a_story: -0.05, tells_matter: 0.18, unit_chance: 1.06, unit_lacks_case: -0.38, unit_lacks_name: -0.13,
    unit_lacks_nouns: -0.19, unit_lacks_word: -0.4, word_pairs: 0.02}
  read_unit: {answer_chance: 0.34, answer_odds: 1.72, code_wanted: 0.33, document: 1.13, is_summary: -0.24, lacks_kind: -0.16,
    lacks_price: -0.39, latest_wanted: 0.14, list_wanted: 0.06, reader: 1.33, unit: 0.72}
  relevance: {answer_odds: 0.09, asks_a_fact: 0.36, at_hand: 0.72, at_hand_unspecific: 0.61, best_cosine: 1.3, best_rare_frequency: 0.27,
    bias: 0.28, blurb_coverage: 0.1, code_wanted: 0.45, dated_as_asked: 0.63, document_chance: 1.22, document_names_matter: 0.17,
    document_tells_matter: 0.15, earlier_in_document: 0.13, earlier_in_section: 0.02, ellipsis_filled: 0.06, evoked_in_blurb: 0.18,
    evoked_in_document: 0.12, evoked_in_section: 0.25, evoked_in_unit: 0.29, heading_coverage: 0.25, heading_named: 0.31,
    how_to_in_title: 0.28, is_doubted: -0.37, is_link: -1.0, is_unfinished: -1.0, lacks_price: -1.41, only_the_subject: 0.14,
    opening_defines: 0.24, opens_named_section: 0.53, outline_coverage: 0.31, overview_cosine: 0.77, question_length: -0.22,
    rare_frequency: 1.07, reader: 0.67, section_cosine: 1.73, section_has_code: 0.28, section_names_matter: 0.16, section_tells_matter: 0.09,
    site_lacks_name: -0.1, site_lacks_noun: -0.02, site_lacks_share: -0.55, small_site: 0.9, story_in_blurb: 0.22, story_in_document: 0.17,
    story_in_section: 0.18, story_in_unit: 0.03, subject_in_blurb: 0.23, subject_is_the_title: 0.04, tells_a_story: 0.47,
    tells_matter: 0.16, title_coverage: 0.03, title_named: 0.38, title_rarity: 0.71, unit_chance: 0.09, unit_lacks_case: -0.92,
    unit_lacks_nouns: -0.2, word_pairs: 0.39}
  section: {earlier_in_section: 0.8, evoked_in_section: 0.83, heading_coverage: 0.74, heading_named: 1.1, is_summary: -3.64,
    opening_defines: 0.46, section_cosine: 5.79, section_coverage: 2.42, section_frequency: 3.71, section_has_code: 0.55,
    section_names_matter: 1.39, section_tells_matter: 1.72, story_in_section: 1.31}
  unit: {asked_coverage: 0.4, asked_mass: 1.59, before_coverage: 0.8, code_wanted: 1.24, context_coverage: 1.03, coverage: 0.5,
    defines: 2.28, earlier_in_unit: 0.1, ellipsis_filled: 0.24, evoked_in_unit: 0.68, is_bare_code: -0.31, is_fragment: -0.68,
    is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.27, lacks_kind: -1.53, lacks_price: -1.7, leaning_coverage: 0.26,
    length: 1.27, list_wanted: 0.43, names_given: 0.31, opens_named_section: 0.99, section: 0.66, story_in_unit: 1.06, tells_matter: 0.85,
    unit_among: 0.1, word_pairs: 1.18}
