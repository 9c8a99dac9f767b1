# Dollars a million tokens on OpenAI. [llm.prices] overrides them and adds others.
gpt-4o-mini: {input: 0.15, output: 0.60}
gpt-4o: {input: 2.50, output: 10.00}
gpt-4.1-nano: {input: 0.10, output: 0.40}
gpt-4.1-mini: {input: 0.40, output: 1.60}
gpt-4.1: {input: 2.00, output: 8.00}
text-embedding-3-small: {input: 0.02}
text-embedding-3-large: {input: 0.13}
