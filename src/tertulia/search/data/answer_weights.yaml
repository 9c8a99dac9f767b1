# Written by training/answers/fit.py.
bias: -3.154
reranked: 0.301
question: 1.893
answer: 2.945
subject: 1.696
own_words_help: 2.348
swapped: -8.167
in_answer: 0.725
same_particular: 3.078
covered: 0.044
length: 1.342
