# What the editor knows and the text may not say. Everything here is optional.
# The review page writes `landmarks`, by which a chapter is found again if it is renumbered.
relations:
- between: [Pedro, María]
  type: enemy
  from_chapter: 2
  landmarks: {2: 0466cb97 1c4b60f7 22e16280 40065ca8 4f9ae1ca 547dbbd4 5caf40a6 6eb68962}
