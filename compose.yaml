# Two Hexcast servers on one PostgreSQL, behind Caddy for HTTPS. See docs/club.md.
services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      HEXCAST_PUBLIC_URL: ${HEXCAST_PUBLIC_URL:?set it in .env}
    # Caddy would take a slash at the end of the address for the only path to serve.
    command:
      - sh
      - -c
      - SITE=$$(echo "$$HEXCAST_PUBLIC_URL" | sed 's|/*$$||') exec caddy run --config /etc/caddy/Caddyfile
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    volumes: ["certificates:/data"]
    depends_on: [hexcast]

  hexcast:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      DATABASE_URL: postgres://hexcast:${POSTGRES_PASSWORD:?set it in .env}@database/hexcast
      HEXCAST_PUBLIC_URL: ${HEXCAST_PUBLIC_URL:?set it in .env}
      HEXCAST_SECRET_KEY: ${HEXCAST_SECRET_KEY:?set it in .env}
      HEXCAST_WEBHOOK_ORIGINS: ${HEXCAST_WEBHOOK_ORIGINS:-}
      # The servers publish no port, so only the proxy can call them.
      HEXCAST_TRUSTED_PROXY: "*"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hexcast
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hexcast"]
      interval: 5s
      retries: 12

configs:
  caddy:
    content: |
      {
        # A failed request is logged with its address and referrer, which may be a secret link.
        log {
          format filter {
            wrap json
            fields {
              request>uri delete
              request>headers delete
            }
          }
        }
      }
      {$$SITE} {
        reverse_proxy {
          dynamic a hexcast 8000 {
            refresh 5s
          }
          lb_try_duration 10s
        }
      }

volumes:
  certificates:
  database:
