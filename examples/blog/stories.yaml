# Play with: tertulia test examples/blog
# Like the posts, these stories are model-written.

- name: A question is answered with its source
  turns:
    - say: ¿Qué es GraphQL?
      outcome: answered
      intent: question
      topic: GraphQL
      cites_any: Qué es GraphQL
      has: lenguaje de consulta
    - say: ¿y quién lo creó?
      follow_up: refinement
      has: Facebook
    - say: buenísimo, muchas gracias
      outcome: social
      intent: feedback
      follow_up: satisfied
      cites_count: 0

- name: A learner says hello and then asks
  turns:
    - say: Buenas, estoy aprendiendo sobre APIs
      intent: chitchat
      cites_count: 0
    - say: ¿Qué ventajas tiene GraphQL?
      outcome: answered
      every_record: {field: tags, op: contains, value: GraphQL}

- name: A greeting does not hide the question
  turns:
    - say: hola! q es un jwt?
      intent: question
      cites_any: JWT

- name: A change of subject
  turns:
    - say: ¿Para qué sirve useEffect?
      cites_any: Hooks
    - say: otra cosa, ¿qué es un índice en postgres?
      follow_up: new_search
      cites_any: PostgreSQL
      cites_none: Hooks

- name: Posts about a topic
  turns:
    - say: ¿Tenés algo sobre GraphQL?
      outcome: answered
      total: 3
      every_record: {field: title, op: contains, value: GraphQL}
    - say: solo los de 2024
      total: 2
      every_record: {field: date, value: 2024}

- name: What the blog never mentions is declined
  turns:
    - say: ¿Cómo despliego con Terraform?
      outcome: declined
      intent: question
      cites_count: 0
      has: Terraform

- name: Messages that ask nothing of the blog
  turns:
    - say: buenas tardes
      intent: chitchat
      conversation_type: greeting
      cites_count: 0
    - say: necesito ayuda, ¿qué puedes hacer?
      intent: help
      cites_count: 0
    - say: ponme una alarma a las siete
      intent: off-topic
      outcome: declined
      cites_count: 0
    - say: ¿eres una persona?
      has: automático

- name: An answer that did not help
  turns:
    - say: ¿Qué es Docker Compose?
      cites_any: Docker
    - say: eso no me sirve para nada
      intent: feedback
      follow_up: unsatisfied
      cites_count: 0
