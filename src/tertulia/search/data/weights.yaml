# Linear models over the signs of documents, sections and units, written by training/reading/fit.py.
by_words:
  document: {at_hand: 2.33, at_hand_chatty: 0.29, at_hand_unspecific: 1.23, beside_best: 0.81, best_frequency: 3.67, blurb_coverage: 0.51,
    dated_as_asked: 2.58, document_frequency: 0.08, document_lacks_name: -1.39, document_names_matter: 1.23, document_rarity: 0.61,
    document_tells_matter: 1.22, earlier_in_document: 0.03, is_long: -0.61, latest_wanted: 0.61, outline_coverage: 0.54,
    overview_cosine: 2.5, rare_frequency: 0.26, read_lately: 1.0, story_in_blurb: 1.58, story_in_document: 2.69, title_coverage: 0.4,
    title_named: 2.07, title_rarity: 0.67}
  in_page: {asks_a_fact: -0.74, asks_how: -0.08, at_hand: 0.16, at_hand_has_words: 0.07, at_hand_unspecific: 0.72, before_coverage: 0.12,
    bias: -2.68, blurb_coverage: 1.42, document_chance: 1.23, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.05, lacks_price: -2.3,
    only_the_subject: 0.62, outline_coverage: 1.16, question_length: -0.37, rare_frequency: 0.06, section_has_code: 0.12,
    site_lacks_noun: -0.17, small_site: 0.61, story_in_blurb: 0.75, story_in_document: 0.38, story_in_section: 0.67, tells_a_story: 0.9,
    title_coverage: 0.42, title_rarity: 0.58, unit_lacks_case: -0.26, unit_lacks_figure: -0.02, unit_lacks_name: -0.35,
    unit_lacks_nouns: -0.45}
  in_unit: {asks_a_fact: -0.08, asks_how: -0.14, at_hand: 0.03, at_hand_chatty: 0.44, at_hand_unspecific: 0.27, bias: -2.14,
    context_coverage: 0.17, dated_as_asked: 0.41, defines: 0.52, document_chance: 0.65, document_frequency: 0.57, document_lacks_word: -0.23,
    document_tells_matter: 0.08, ellipsis_filled: 0.26, heading_coverage: 0.3, heading_named: 0.05, is_fragment: -0.48,
    is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.35, lacks_price: -2.01, leaning_coverage: 0.32, only_the_subject: 0.16,
    opens_named_section: 0.36, question_length: -0.05, rare_frequency: 0.3, section_names_matter: 0.03, section_tells_matter: 0.34,
    site_lacks_noun: -0.4, site_lacks_share: -0.2, small_site: 0.25, story_in_blurb: 0.68, story_in_section: 0.66, story_in_unit: 0.36,
    tells_a_story: 0.2, tells_matter: 0.25, title_rarity: 0.32, unit_chance: 1.84, unit_lacks_case: -0.49, unit_lacks_figure: -0.48,
    unit_lacks_name: -0.04, unit_lacks_nouns: -0.66, unit_lacks_word: -0.35, word_pairs: 0.38}
  relevance: {asked_mass: 0.04, asks_a_fact: -0.13, asks_how: 0.16, at_hand: 0.73, at_hand_chatty: 0.24, at_hand_unspecific: 0.71,
    best_cosine: 0.15, best_coverage: 0.26, best_frequency: 1.12, best_rare_frequency: 0.18, bias: 0.5, blurb_coverage: 0.4,
    code_wanted: 0.03, context_coverage: 0.03, coverage: 0.03, defines: 0.06, document_chance: 0.42, document_frequency: 0.6,
    document_names_matter: 0.37, document_tells_matter: 0.17, heading_coverage: 0.14, heading_named: 0.17, how_to_in_title: 0.37,
    is_fragment: -0.04, is_link: -1.0, is_unfinished: -1.0, lacks_kind: -0.32, lacks_price: -1.81, leaning_coverage: 0.04,
    list_wanted: 0.15, names_given: 0.05, only_the_subject: -0.25, opening_defines: 0.26, opens_named_section: 0.11, outline_coverage: 0.55,
    overview_cosine: 0.15, question_length: -0.78, rare_frequency: 1.13, section_cosine: 0.15, section_coverage: 0.19, section_frequency: 0.54,
    section_has_code: 0.31, section_names_matter: 0.24, section_tells_matter: 0.34, site_lacks_noun: -0.08, site_lacks_share: -0.16,
    small_site: 0.55, story_in_blurb: 0.39, story_in_document: 0.42, story_in_section: 0.34, story_in_unit: 0.39, tells_a_story: 0.75,
    tells_matter: 0.27, title_coverage: 0.33, title_named: 1.3, title_rarity: 1.21, unit_chance: 0.99, unit_lacks_case: -0.42,
    unit_lacks_figure: -0.26, unit_lacks_name: -0.14, unit_lacks_nouns: -0.52, word_pairs: 1.15}
  section: {earlier_in_section: 0.29, heading_coverage: 0.46, heading_named: 0.96, is_summary: -3.2, opening_defines: 0.73,
    section_coverage: 3.88, section_frequency: 4.22, section_has_code: 0.57, section_names_matter: 1.03, section_tells_matter: 1.33,
    story_in_section: 1.34}
  unit: {asked_coverage: 0.39, asked_mass: 1.81, before_coverage: 1.47, code_wanted: 1.29, context_coverage: 1.04, coverage: 0.89,
    defines: 2.17, ellipsis_filled: 0.22, is_bare_code: -0.25, is_fragment: -0.72, is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.08,
    lacks_kind: -1.25, lacks_price: -1.26, leaning_coverage: 0.43, length: 0.61, list_wanted: 0.38, names_given: 0.57, opens_named_section: 1.08,
    section: 0.61, story_in_unit: 1.37, tells_matter: 0.75, unit_among: 0.35, word_pairs: 1.5}
with_models:
  document: {at_hand: 2.52, at_hand_chatty: 0.19, at_hand_unspecific: 1.5, beside_best: 0.82, best_cosine: 4.45, best_coverage: 0.12,
    best_frequency: 2.45, blurb_coverage: 0.45, dated_as_asked: 2.56, document_coverage: 0.01, document_frequency: 0.12,
    document_lacks_name: -1.31, document_names_matter: 1.02, document_rarity: 0.89, document_tells_matter: 1.07, earlier_in_document: 0.19,
    is_long: -0.58, latest_wanted: 0.67, outline_coverage: 0.15, overview_cosine: 1.53, read_lately: 1.0, story_in_blurb: 1.41,
    story_in_document: 2.57, title_coverage: 0.58, title_named: 1.3, title_rarity: 0.51}
  in_page: {asks_a_fact: -0.82, asks_how: -0.22, best_cosine: 0.08, bias: -1.84, blurb_coverage: 0.6, document_chance: 0.24,
    document_lacks_name: -0.17, document_names_matter: 0.08, heading_coverage: 0.02, heading_named: 0.09, is_fragment: -0.09,
    is_link: -1.0, is_unfinished: -1.0, lacks_price: -2.67, list_wanted: 0.72, only_the_subject: 1.05, opens_named_section: 0.04,
    outline_coverage: 0.95, overview_cosine: 0.73, question_length: -0.65, section_cosine: 0.25, section_has_code: 0.23,
    section_names_matter: 0.08, site_lacks_name: -0.04, site_lacks_noun: -0.62, small_site: 0.74, story_in_blurb: 0.64,
    story_in_document: 0.3, story_in_section: 0.51, tells_a_story: 1.13, title_coverage: 0.31, title_rarity: 1.04, unit_lacks_case: -1.67,
    unit_lacks_figure: -0.16, unit_lacks_name: -0.38, unit_lacks_nouns: -0.1}
  in_unit: {answer_odds: 0.59, asked_mass: 0.06, asks_a_fact: 0.16, asks_how: -0.08, at_hand: 0.3, at_hand_chatty: 0.39,
    at_hand_unspecific: 0.4, before_coverage: 0.24, bias: -1.04, code_wanted: 0.04, context_coverage: 0.08, dated_as_asked: 0.35,
    defines: 0.08, document_chance: 0.79, document_lacks_name: -0.17, document_tells_matter: 0.24, earlier_in_document: 0.13,
    earlier_in_section: 0.17, ellipsis_filled: 0.12, heading_coverage: 0.18, heading_named: 0.29, is_doubted: -0.65, is_fragment: -0.05,
    is_link: -1.0, is_unfinished: -1.0, lacks_price: -2.9, leaning_coverage: 0.12, list_wanted: 0.16, only_the_subject: 0.58,
    opening_defines: 0.07, opens_named_section: 0.38, outline_coverage: 0.29, question_length: -0.21, rare_frequency: 0.25,
    reader: 0.37, section_tells_matter: 0.3, site_lacks_noun: -0.11, site_lacks_share: -0.1, small_site: 0.36, story_in_unit: 0.1,
    tells_a_story: 0.27, tells_matter: 0.11, title_rarity: 0.06, unit_chance: 0.97, unit_lacks_case: -1.08, unit_lacks_nouns: -0.41,
    unit_lacks_word: -0.25, word_pairs: 0.26}
  read_unit: {answer_chance: 0.36, answer_odds: 1.5, code_wanted: 0.28, dated_as_asked: 0.01, document: 1.09, is_summary: -0.16,
    lacks_kind: -0.09, lacks_price: -0.03, latest_wanted: 0.07, list_wanted: 0.01, reader: 1.74, unit: 0.75}
  relevance: {answer_chance: 0.21, answer_odds: 0.09, asked_coverage: 0.04, asked_mass: 0.03, asks_a_fact: 0.13, asks_how: 0.26,
    at_hand: 0.74, at_hand_chatty: 0.43, at_hand_unspecific: 0.52, before_coverage: 0.03, best_cosine: 0.96, best_coverage: 0.34,
    best_frequency: 0.51, best_rare_frequency: 0.72, bias: 0.22, blurb_coverage: 0.28, code_wanted: 0.24, context_coverage: 0.12,
    coverage: 0.14, dated_as_asked: 0.05, document_chance: 1.05, document_frequency: 0.16, document_names_matter: 0.04,
    document_rarity: 0.05, document_tells_matter: 0.28, earlier_in_document: 0.05, earlier_in_section: 0.05, earlier_in_unit: 0.21,
    heading_coverage: 0.09, heading_named: 0.18, how_to_in_title: 0.17, is_doubted: -0.47, is_link: -1.0, is_unfinished: -1.0,
    lacks_price: -2.87, list_wanted: 0.14, only_the_subject: 0.01, opening_defines: 0.16, opens_named_section: 0.18, outline_coverage: 0.38,
    overview_cosine: 0.84, question_length: -0.75, rare_frequency: 0.88, reader: 0.27, section_cosine: 1.2, section_coverage: 0.21,
    section_frequency: 0.25, section_has_code: 0.25, section_names_matter: 0.04, section_tells_matter: 0.36, site_lacks_noun: -0.08,
    small_site: 0.53, story_in_blurb: 0.07, story_in_document: 0.12, story_in_section: 0.17, story_in_unit: 0.14, tells_a_story: 0.64,
    tells_matter: 0.25, title_coverage: 0.27, title_named: 0.44, title_rarity: 0.73, unit_chance: 0.36, unit_lacks_case: -1.2,
    unit_lacks_figure: -0.2, unit_lacks_nouns: -0.21, word_pairs: 0.41}
  section: {earlier_in_section: 0.23, heading_coverage: 0.46, heading_named: 1.02, is_summary: -3.35, opening_defines: 0.61,
    section_cosine: 4.19, section_coverage: 3.57, section_frequency: 3.54, section_has_code: 0.53, section_names_matter: 0.79,
    section_tells_matter: 1.31, story_in_section: 1.09}
  unit: {asked_coverage: 0.41, asked_mass: 1.75, before_coverage: 1.37, code_wanted: 1.18, context_coverage: 0.98, coverage: 0.87,
    defines: 2.13, ellipsis_filled: 0.22, is_bare_code: -0.31, is_fragment: -0.73, is_link: -2.0, is_unfinished: -1.0, is_whole_table: -1.08,
    lacks_kind: -1.25, lacks_price: -1.45, leaning_coverage: 0.4, length: 0.61, list_wanted: 0.39, names_given: 0.69, opens_named_section: 0.99,
    section: 0.74, story_in_unit: 1.33, tells_matter: 0.68, unit_among: 0.38, word_pairs: 1.45}
