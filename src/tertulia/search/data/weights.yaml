# Linear models over the signs of documents, sections and units, written by training/reading/fit.py.
by_words:
  document: {at_hand: 2.33, at_hand_chatty: 0.29, at_hand_unspecific: 1.23, beside_best: 0.81, best_frequency: 3.67, blurb_coverage: 0.51,
    dated_as_asked: 2.58, document_frequency: 0.08, document_lacks_name: -1.39, document_names_matter: 1.23, document_rarity: 0.61,
    document_tells_matter: 1.22, earlier_in_document: 0.03, is_long: -0.61, latest_wanted: 0.61, outline_coverage: 0.54,
    overview_cosine: 2.5, rare_frequency: 0.26, read_lately: 1.0, story_in_blurb: 1.58, story_in_document: 2.69, title_coverage: 0.4,
    title_named: 2.07, title_rarity: 0.67}
  in_page: {asks_a_fact: -0.52, at_hand: 0.06, at_hand_has_words: 0.16, at_hand_unspecific: 0.73, before_coverage: 0.05,
    bias: -2.77, blurb_coverage: 1.12, document_chance: 1.27, document_names_matter: 0.03, earlier_in_document: 0.1, lacks_kind: -0.04,
    lacks_price: -2.4, only_the_subject: 0.17, outline_coverage: 0.97, question_length: -0.34, rare_frequency: 0.02, section_has_code: 0.1,
    site_lacks_noun: -0.13, small_site: 0.59, story_in_blurb: 0.77, story_in_document: 0.41, story_in_section: 0.68, subject_in_blurb: 1.44,
    subject_is_the_title: 2.78, tells_a_story: 0.91, title_coverage: 0.34, title_rarity: 0.53, unit_lacks_case: -0.6, unit_lacks_figure: -0.02,
    unit_lacks_name: -0.35, unit_lacks_nouns: -0.43}
  in_unit: {asks_a_fact: -0.06, at_hand: 0.11, at_hand_chatty: 0.38, at_hand_unspecific: 0.26, before_coverage: 0.08, bias: -2.24,
    context_coverage: 0.19, dated_as_asked: 0.43, defines: 0.52, document_chance: 0.77, document_frequency: 0.51, document_lacks_word: -0.28,
    document_tells_matter: 0.11, ellipsis_filled: 0.2, heading_coverage: 0.34, heading_named: 0.03, is_fragment: -0.47,
    is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.33, lacks_price: -2.91, leaning_coverage: 0.33, only_the_subject: 0.14,
    opens_named_section: 0.33, question_length: -0.07, rare_frequency: 0.31, section_tells_matter: 0.36, site_lacks_noun: -0.41,
    site_lacks_share: -0.12, small_site: 0.19, story_in_blurb: 0.65, story_in_section: 0.66, story_in_unit: 0.38, subject_is_the_title: 0.38,
    tells_a_story: 0.22, tells_matter: 0.28, title_rarity: 0.32, unit_chance: 1.82, unit_lacks_case: -0.77, unit_lacks_figure: -0.46,
    unit_lacks_name: -0.02, unit_lacks_nouns: -0.66, unit_lacks_word: -0.32, word_pairs: 0.43}
  relevance: {asked_mass: 0.03, asks_a_fact: -0.19, at_hand: 0.85, at_hand_chatty: 0.19, at_hand_unspecific: 0.73, best_cosine: 0.16,
    best_coverage: 0.26, best_frequency: 1.12, best_rare_frequency: 0.22, bias: 0.55, blurb_coverage: 0.4, code_wanted: 0.08,
    context_coverage: 0.01, coverage: 0.02, defines: 0.05, document_chance: 0.45, document_frequency: 0.56, document_names_matter: 0.38,
    document_tells_matter: 0.17, earlier_in_document: 0.06, heading_coverage: 0.14, heading_named: 0.18, how_to_in_title: 0.42,
    is_fragment: -0.04, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.31, lacks_price: -2.13, leaning_coverage: 0.04,
    list_wanted: 0.22, names_given: 0.08, only_the_subject: -0.27, opening_defines: 0.23, opens_named_section: 0.12, outline_coverage: 0.55,
    overview_cosine: 0.16, question_length: -0.81, rare_frequency: 1.16, section_cosine: 0.16, section_coverage: 0.18, section_frequency: 0.53,
    section_has_code: 0.38, section_names_matter: 0.25, section_tells_matter: 0.35, site_lacks_noun: -0.07, site_lacks_share: -0.15,
    small_site: 0.53, story_in_blurb: 0.39, story_in_document: 0.44, story_in_section: 0.36, story_in_unit: 0.42, subject_in_blurb: 0.1,
    subject_is_the_title: 0.03, tells_a_story: 0.76, tells_matter: 0.29, title_coverage: 0.31, title_named: 1.26, title_rarity: 1.21,
    unit_chance: 0.95, unit_lacks_case: -0.74, unit_lacks_figure: -0.28, unit_lacks_name: -0.13, unit_lacks_nouns: -0.51,
    word_pairs: 1.19}
  section: {earlier_in_section: 0.29, heading_coverage: 0.46, heading_named: 0.96, is_summary: -3.2, opening_defines: 0.73,
    section_coverage: 3.88, section_frequency: 4.22, section_has_code: 0.57, section_names_matter: 1.03, section_tells_matter: 1.33,
    story_in_section: 1.34}
  unit: {asked_coverage: 0.39, asked_mass: 1.82, before_coverage: 1.48, code_wanted: 1.29, context_coverage: 1.04, coverage: 0.89,
    defines: 2.17, ellipsis_filled: 0.2, is_bare_code: -0.25, is_fragment: -0.72, is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.08,
    lacks_kind: -1.26, lacks_price: -1.51, leaning_coverage: 0.43, length: 0.61, list_wanted: 0.38, names_given: 0.57, opens_named_section: 1.08,
    section: 0.61, story_in_unit: 1.37, tells_matter: 0.74, unit_among: 0.35, word_pairs: 1.51}
with_models:
  document: {at_hand: 2.52, at_hand_chatty: 0.19, at_hand_unspecific: 1.5, beside_best: 0.82, best_cosine: 4.45, best_coverage: 0.12,
    best_frequency: 2.45, blurb_coverage: 0.45, dated_as_asked: 2.56, document_coverage: 0.01, document_frequency: 0.12,
    document_lacks_name: -1.31, document_names_matter: 1.02, document_rarity: 0.89, document_tells_matter: 1.07, earlier_in_document: 0.19,
    is_long: -0.58, latest_wanted: 0.67, outline_coverage: 0.15, overview_cosine: 1.53, read_lately: 1.0, story_in_blurb: 1.41,
    story_in_document: 2.57, title_coverage: 0.58, title_named: 1.3, title_rarity: 0.51}
  in_page: {asks_a_fact: -0.62, best_cosine: 0.05, bias: -1.96, blurb_coverage: 0.44, document_chance: 0.24, document_lacks_name: -0.22,
    document_names_matter: 0.08, heading_coverage: 0.03, heading_named: 0.11, is_fragment: -0.1, lacks_price: -2.64, list_wanted: 0.68,
    only_the_subject: 0.76, opens_named_section: 0.05, outline_coverage: 0.81, overview_cosine: 0.7, question_length: -0.6,
    section_cosine: 0.23, section_has_code: 0.13, section_names_matter: 0.08, section_tells_matter: 0.01, site_lacks_name: -0.03,
    site_lacks_noun: -0.6, small_site: 0.73, story_in_blurb: 0.66, story_in_document: 0.32, story_in_section: 0.52, subject_in_blurb: 0.93,
    subject_is_the_title: 3.02, tells_a_story: 1.08, title_coverage: 0.24, title_rarity: 1.01, unit_lacks_case: -1.69, unit_lacks_figure: -0.16,
    unit_lacks_name: -0.35, unit_lacks_nouns: -0.11}
  in_unit: {answer_odds: 0.56, asked_mass: 0.06, asks_a_fact: 0.18, at_hand: 0.29, at_hand_chatty: 0.4, at_hand_unspecific: 0.46,
    before_coverage: 0.24, bias: -1.14, code_wanted: 0.01, context_coverage: 0.04, dated_as_asked: 0.35, defines: 0.08,
    document_chance: 0.89, document_lacks_name: -0.09, document_tells_matter: 0.27, earlier_in_document: 0.05, earlier_in_section: 0.12,
    ellipsis_filled: 0.14, heading_coverage: 0.18, heading_named: 0.29, is_doubted: -0.64, is_fragment: -0.05, is_link: -1.0,
    is_unfinished: -1.0, lacks_price: -2.9, leaning_coverage: 0.12, list_wanted: 0.16, only_the_subject: 0.55, opening_defines: 0.07,
    opens_named_section: 0.38, outline_coverage: 0.28, question_length: -0.26, rare_frequency: 0.25, reader: 0.37, section_tells_matter: 0.33,
    site_lacks_noun: -0.09, site_lacks_share: -0.12, small_site: 0.3, story_in_unit: 0.02, subject_in_blurb: 0.11, subject_is_the_title: 0.14,
    tells_a_story: 0.22, tells_matter: 0.1, title_rarity: 0.05, unit_chance: 1.12, unit_lacks_case: -1.2, unit_lacks_nouns: -0.46,
    unit_lacks_word: -0.23, word_pairs: 0.26}
  read_unit: {answer_chance: 0.36, answer_odds: 1.5, code_wanted: 0.28, dated_as_asked: 0.01, document: 1.09, is_summary: -0.16,
    lacks_kind: -0.09, lacks_price: -0.03, latest_wanted: 0.07, list_wanted: 0.01, reader: 1.74, unit: 0.75}
  relevance: {answer_chance: 0.22, answer_odds: 0.09, asked_coverage: 0.04, asked_mass: 0.03, asks_a_fact: 0.08, at_hand: 0.75,
    at_hand_chatty: 0.44, at_hand_unspecific: 0.51, before_coverage: 0.02, best_cosine: 0.97, best_coverage: 0.35, best_frequency: 0.51,
    best_rare_frequency: 0.72, bias: 0.26, blurb_coverage: 0.28, code_wanted: 0.29, context_coverage: 0.12, coverage: 0.15,
    dated_as_asked: 0.05, document_chance: 1.05, document_frequency: 0.17, document_names_matter: 0.04, document_rarity: 0.05,
    document_tells_matter: 0.27, earlier_in_document: 0.05, earlier_in_section: 0.06, earlier_in_unit: 0.2, heading_coverage: 0.1,
    heading_named: 0.19, how_to_in_title: 0.2, is_doubted: -0.48, is_link: -1.0, is_unfinished: -1.0, lacks_price: -2.87,
    list_wanted: 0.2, opening_defines: 0.15, opens_named_section: 0.18, outline_coverage: 0.38, overview_cosine: 0.86, question_length: -0.75,
    rare_frequency: 0.89, reader: 0.26, section_cosine: 1.21, section_coverage: 0.21, section_frequency: 0.25, section_has_code: 0.33,
    section_names_matter: 0.04, section_tells_matter: 0.35, site_lacks_noun: -0.06, small_site: 0.53, story_in_blurb: 0.07,
    story_in_document: 0.12, story_in_section: 0.16, story_in_unit: 0.14, subject_in_blurb: 0.16, tells_a_story: 0.66, tells_matter: 0.24,
    title_coverage: 0.27, title_named: 0.43, title_rarity: 0.72, unit_chance: 0.36, unit_lacks_case: -1.21, unit_lacks_figure: -0.2,
    unit_lacks_nouns: -0.2, word_pairs: 0.41}
  section: {earlier_in_section: 0.23, heading_coverage: 0.46, heading_named: 1.02, is_summary: -3.35, opening_defines: 0.61,
    section_cosine: 4.19, section_coverage: 3.57, section_frequency: 3.54, section_has_code: 0.53, section_names_matter: 0.79,
    section_tells_matter: 1.31, story_in_section: 1.09}
  unit: {asked_coverage: 0.41, asked_mass: 1.75, before_coverage: 1.37, code_wanted: 1.18, context_coverage: 0.98, coverage: 0.87,
    defines: 2.13, ellipsis_filled: 0.22, is_bare_code: -0.31, is_fragment: -0.73, is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.08,
    lacks_kind: -1.25, lacks_price: -1.45, leaning_coverage: 0.4, length: 0.61, list_wanted: 0.39, names_given: 0.69, opens_named_section: 0.99,
    section: 0.74, story_in_unit: 1.33, tells_matter: 0.68, unit_among: 0.38, word_pairs: 1.45}
