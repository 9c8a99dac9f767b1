# Written by training/answers/fit.py.
bias: -3.661
reranked: 0.338
question: 2.899
answer: 3.508
subject: 1.370
own_words_help: 1.906
swapped: -7.801
in_answer: 0.451
same_particular: 3.464
covered: -0.167
length: 1.104
