# Write DOMAIN=chat.tienda.example in a file named .env, and run `docker compose up -d`.
name: tertulia

services:
  tertulia:
    build: .
    restart: unless-stopped
    # Turns under way get 30 seconds to end.
    stop_grace_period: 35s
    environment:
      TERTULIA_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in .env}
      # Its port is not published, so Caddy alone reaches it, from whichever network Docker chose.
      TERTULIA_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    # The first container to mount the volume lays out its folders.
    depends_on: [tertulia]
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - data:/data

volumes:
  data:
