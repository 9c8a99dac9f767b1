# What the editor knows and the text may not say. Everything here is optional.
relations:
- {between: [Pedro, María], type: enemy, from_chapter: 2}
