# Production on one machine. Copy .env.example to .env, fill it in, and run
#   docker compose up --detach --wait
name: deckwright

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-replica: &replica
  <<: *service
  image: ${IMAGE:-deckwright}
  env_file: .env # any DECKWRIGHT_ setting
  environment:
    DECKWRIGHT_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in .env}
    DECKWRIGHT_DATABASE: postgres://deckwright@postgres:5432/deckwright?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    DECKWRIGHT_NATS: nats://nats:4222
    # Only the proxy has a published port, and it replaces a client's X-Forwarded-For.
    DECKWRIGHT_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_healthy}
  networks: [front, back]
  volumes: ["data:/data"] # backups, and mail while there is no SMTP server
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s # requests under way are given 15

services:
  # Each has a name, so that the proxy can watch it and an upgrade can take one at a time.
  replica-1: *replica
  replica-2: *replica

  proxy:
    <<: *service
    image: caddy:2.11-alpine
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    depends_on:
      replica-1: {condition: service_healthy}
      replica-2: {condition: service_healthy}
    networks: [front]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: deckwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which the server that first makes the database does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=deckwright]
      interval: 5s
      start_period: 60s
    networks: [back]
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb

  nats:
    <<: *service
    image: nats:2-alpine
    command: [nats-server, --http_port, "8222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
    networks: [back]

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  data:
  postgres:
